package org.gridloom.app.operations;

import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.azkaban.Flow2Target;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.cdf.CdfTarget;
import org.gridloom.exporters.dsl.DslTarget;
import org.gridloom.exporters.oozie.OozieTarget;
import org.gridloom.exporters.oozie.SchedoscopeTarget;
import org.gridloom.exporters.oozie.kite.KiteTarget;
import org.gridloom.exporters.oozie.twins.ActionsAsJobs;

/** The targets that a design can be exported to. Each loads its classes only when it is used. */
public enum ExportFormat {
    AZKABAN("Azkaban job files"),
    AZKABAN2("Azkaban Flow 2.0"),
    OOZIE("Oozie bundle"),
    CDF("CDF YAML"),
    KITE("Kite application"),
    SCHEDOSCOPE("Schedoscope bundle"),
    HADOOP_DSL("Hadoop DSL build");

    private final String label;

    ExportFormat(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    Target target() {
        return switch (this) {
            case AZKABAN -> new CdfOnSpark(new ActionsAsJobs(new AzkabanTarget()));
            case AZKABAN2 -> new CdfOnSpark(new ActionsAsJobs(new Flow2Target()));
            case OOZIE -> new CdfOnSpark(new OozieTarget());
            case CDF -> new CdfTarget();
            case KITE -> new KiteTarget();
            case SCHEDOSCOPE -> new CdfOnSpark(new SchedoscopeTarget());
            case HADOOP_DSL -> new CdfOnSpark(new ActionsAsJobs(new DslTarget()));
        };
    }
}
