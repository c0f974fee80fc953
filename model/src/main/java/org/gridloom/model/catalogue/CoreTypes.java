package org.gridloom.model.catalogue;

import static org.gridloom.model.catalogue.Fields.CACHED_ARCHIVES;
import static org.gridloom.model.catalogue.Fields.CACHED_FILES;
import static org.gridloom.model.catalogue.Fields.CDF_CODE;
import static org.gridloom.model.catalogue.Fields.CDF_ENVIRONMENT;
import static org.gridloom.model.catalogue.Fields.CDF_HOME;
import static org.gridloom.model.catalogue.Fields.CDF_INIT;
import static org.gridloom.model.catalogue.Fields.CDF_JAR;
import static org.gridloom.model.catalogue.Fields.CDF_OUTPUTS;
import static org.gridloom.model.catalogue.Fields.CDF_RESOURCES;
import static org.gridloom.model.catalogue.Fields.CDF_SETTINGS;
import static org.gridloom.model.catalogue.Fields.CDF_SOURCES;
import static org.gridloom.model.catalogue.Fields.CDF_SQL;
import static org.gridloom.model.catalogue.Fields.CDF_TEST_SETUP;
import static org.gridloom.model.catalogue.Fields.CLASSPATH;
import static org.gridloom.model.catalogue.Fields.COMMAND_LINES;
import static org.gridloom.model.catalogue.Fields.DRIVER_MEMORY;
import static org.gridloom.model.catalogue.Fields.ENVIRONMENT;
import static org.gridloom.model.catalogue.Fields.EXECUTORS;
import static org.gridloom.model.catalogue.Fields.EXECUTOR_CORES;
import static org.gridloom.model.catalogue.Fields.EXECUTOR_MEMORY;
import static org.gridloom.model.catalogue.Fields.HIVE_PARAMETERS;
import static org.gridloom.model.catalogue.Fields.HIVE_SCRIPT;
import static org.gridloom.model.catalogue.Fields.JOB_CLASS;
import static org.gridloom.model.catalogue.Fields.JVM_OPTIONS;
import static org.gridloom.model.catalogue.Fields.MAIN_ARGUMENTS;
import static org.gridloom.model.catalogue.Fields.MAIN_CLASS;
import static org.gridloom.model.catalogue.Fields.MAX_HEAP;
import static org.gridloom.model.catalogue.Fields.MIN_HEAP;
import static org.gridloom.model.catalogue.Fields.PIG_PARAMETERS;
import static org.gridloom.model.catalogue.Fields.PIG_SCRIPT;
import static org.gridloom.model.catalogue.Fields.QUEUE;
import static org.gridloom.model.catalogue.Fields.RETRIES;
import static org.gridloom.model.catalogue.Fields.RETRY_PAUSE;
import static org.gridloom.model.catalogue.Fields.SCHEDULER_TYPE;
import static org.gridloom.model.catalogue.Fields.SPARK_APPLICATION;
import static org.gridloom.model.catalogue.Fields.SPARK_ARGUMENTS;
import static org.gridloom.model.catalogue.Fields.SPARK_CLASS;
import static org.gridloom.model.catalogue.Fields.SPARK_CONF;
import static org.gridloom.model.catalogue.Fields.SPARK_DEPLOY_MODE;
import static org.gridloom.model.catalogue.Fields.SPARK_FILES;
import static org.gridloom.model.catalogue.Fields.SPARK_FLAGS;
import static org.gridloom.model.catalogue.Fields.SPARK_JARS;
import static org.gridloom.model.catalogue.Fields.SPARK_MASTER;
import static org.gridloom.model.catalogue.Fields.SPARK_QUEUE;

import java.util.ArrayList;
import java.util.List;
import org.gridloom.model.catalogue.JobType.Family;
import org.gridloom.model.catalogue.JobType.Platform;

/** The job types that run the user's own code. */
public final class CoreTypes {
    static final List<Field> RETRY = List.of(RETRIES, RETRY_PAUSE);
    static final List<Field> JVM = List.of(CLASSPATH, MIN_HEAP, MAX_HEAP, JVM_OPTIONS);
    static final List<Field> HADOOP = concat(List.of(QUEUE, CACHED_FILES, CACHED_ARCHIVES), JVM, RETRY);
    public static final List<Field> SPARK_SIZE = List.of(
            SPARK_MASTER,
            SPARK_DEPLOY_MODE,
            SPARK_QUEUE,
            EXECUTORS,
            EXECUTOR_CORES,
            EXECUTOR_MEMORY,
            DRIVER_MEMORY,
            SPARK_JARS,
            SPARK_CONF);

    public static final JobType COMMAND = new JobType(
            "command",
            "Command",
            "command",
            Family.SHELL,
            Platform.PROCESS,
            "terminal",
            "Runs commands or a script.",
            concat(List.of(COMMAND_LINES, ENVIRONMENT), RETRY));
    public static final JobType HADOOP_SHELL = new JobType(
            "hadoop-shell",
            "Hadoop shell",
            "hadoopShell",
            Family.SHELL,
            Platform.PROCESS,
            "server",
            "Runs commands with the user's Hadoop credentials.",
            COMMAND.fields());
    public static final JobType JAVA_PROCESS = new JobType(
            "java-process",
            "Java process",
            "javaprocess",
            Family.JAVA,
            Platform.JVM,
            "coffee",
            "Runs a main class in a JVM of its own.",
            concat(List.of(MAIN_CLASS, MAIN_ARGUMENTS), JVM, List.of(ENVIRONMENT), RETRY));
    public static final JobType HADOOP_JAVA = new JobType(
            "hadoop-java",
            "Hadoop Java",
            "hadoopJava",
            Family.JAVA,
            Platform.HADOOP,
            "cpu",
            "Runs a Java class that works with Hadoop, such as a MapReduce driver.",
            concat(List.of(JOB_CLASS, MAIN_ARGUMENTS), HADOOP));
    public static final JobType HIVE = new JobType(
            "hive",
            "Hive",
            "hive",
            Family.QUERY,
            Platform.HADOOP,
            "hexagon",
            "Runs a Hive script.",
            concat(List.of(HIVE_SCRIPT, HIVE_PARAMETERS), HADOOP));
    public static final JobType PIG = new JobType(
            "pig",
            "Pig",
            "pig",
            Family.QUERY,
            Platform.HADOOP,
            "filter",
            "Runs a Pig script.",
            concat(List.of(PIG_SCRIPT, PIG_PARAMETERS), HADOOP));
    public static final JobType SPARK = new JobType(
            "spark",
            "Spark",
            "spark",
            Family.SPARK,
            Platform.HADOOP,
            "zap",
            "Submits a Spark or PySpark application.",
            concat(
                    List.of(SPARK_APPLICATION, SPARK_CLASS, SPARK_ARGUMENTS),
                    SPARK_SIZE,
                    List.of(SPARK_FILES, SPARK_FLAGS, CACHED_FILES, CACHED_ARCHIVES),
                    JVM,
                    RETRY));
    public static final JobType CDF = new JobType(
            "cdf",
            "CDF app",
            "cdf",
            Family.SPARK,
            Platform.HADOOP,
            "shuffle",
            "Runs SQL on Spark, from the views that it reads to the views that it writes.",
            concat(
                    List.of(
                            CDF_SQL,
                            CDF_CODE,
                            CDF_JAR,
                            CDF_INIT,
                            CDF_TEST_SETUP,
                            CDF_SOURCES,
                            CDF_OUTPUTS,
                            CDF_SETTINGS,
                            CDF_ENVIRONMENT,
                            CDF_RESOURCES),
                    SPARK_SIZE,
                    RETRY,
                    List.of(CDF_HOME)));
    public static final JobType NO_OP = new JobType(
            "no-op",
            "No-op",
            "noop",
            Family.OTHER,
            Platform.PROCESS,
            "circle",
            "Does nothing; gathers links.",
            List.of());
    public static final JobType JAVA = new JobType(
            "java",
            "Java (old)",
            "java",
            Family.JAVA,
            Platform.HADOOP,
            "coffee",
            "Azkaban's old Java type; prefer Hadoop Java or Java process.",
            HADOOP_JAVA.fields());
    public static final JobType GENERIC = new JobType(
            "generic",
            "Generic job",
            "",
            Family.OTHER,
            Platform.PROCESS,
            "box",
            "Any job type that the scheduler knows, set up with properties.",
            concat(List.of(SCHEDULER_TYPE), RETRY));

    public static final List<JobType> ALL =
            List.of(COMMAND, HADOOP_SHELL, JAVA_PROCESS, HADOOP_JAVA, HIVE, PIG, SPARK, CDF, NO_OP, JAVA, GENERIC);

    private CoreTypes() {}

    @SafeVarargs
    static <T> List<T> concat(List<T>... groups) {
        List<T> all = new ArrayList<>();
        for (List<T> group : groups) {
            all.addAll(group);
        }
        return all;
    }
}
