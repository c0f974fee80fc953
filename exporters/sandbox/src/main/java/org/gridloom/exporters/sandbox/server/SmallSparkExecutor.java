package org.gridloom.exporters.sandbox.server;

import java.util.List;
import org.apache.oozie.WorkflowActionBean;
import org.apache.oozie.action.ActionExecutorException;
import org.apache.oozie.action.hadoop.SparkActionExecutor;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.util.XmlUtils;
import org.jdom.Element;
import org.jdom.JDOMException;
import org.jdom.output.XMLOutputter;

/** Oozie's Spark action, cut down to the sandbox's one node, where a job sized for a cluster would wait for ever. */
public final class SmallSparkExecutor extends SparkActionExecutor {
    private static final List<String> SETTINGS = List.of(
            "dynamicAllocation.enabled=false",
            "driver.memoryOverhead=0",
            "executor.memoryOverhead=0",
            "yarn.am.memoryOverhead=0",
            "yarn.am.memory=256m",
            "task.cpus=1",
            "ui.enabled=false",
            // A driver and its executors would otherwise take orders from anyone on this machine.
            "authenticate=true",
            "driver.host=" + SandboxServer.LOOPBACK,
            "driver.bindAddress=" + SandboxServer.LOOPBACK,
            "yarn.appMasterEnv.SPARK_LOCAL_IP=" + SandboxServer.LOOPBACK,
            "executorEnv.SPARK_LOCAL_IP=" + SandboxServer.LOOPBACK,
            // CDF would otherwise set the master yarn-cluster, which Spark 3 no longer knows.
            "yarn.appMasterEnv.CONFIG_SPARK_MASTER=yarn",
            "yarn.maxAppAttempts=1",
            "yarn.report.interval=200ms",
            "driver.defaultJavaOptions=-XX:TieredStopAtLevel=1",
            "executor.defaultJavaOptions=-XX:TieredStopAtLevel=1");

    /** They come last, and so beat the job's own. */
    private static final String OPTIONS =
            " --num-executors 1 --executor-cores 1 --executor-memory 512m --driver-memory 512m --conf spark."
                    + String.join(" --conf spark.", SETTINGS);

    @Override
    public void start(Context context, WorkflowAction action) throws ActionExecutorException {
        try {
            Element spark = XmlUtils.parseXml(action.getConf());
            Element options = spark.getChild("spark-opts", spark.getNamespace());
            if (options == null) {
                options = new Element("spark-opts", spark.getNamespace());
                spark.addContent(options);
            }
            options.addContent(OPTIONS);
            ((WorkflowActionBean) action).setConf(new XMLOutputter().outputString(spark));
        } catch (JDOMException unreadable) {
            throw convertException(unreadable);
        }
        super.start(context, action);
    }
}
