package org.gridloom.exporters.cdf;

import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Exports a design's CDF apps in CDF's installed layout. CDF schedules nothing, so the other steps are left out. */
public final class CdfTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        for (ResolvedWorkflow workflow : design.workflows().values()) {
            int others = 0;
            for (ResolvedStep step : workflow.steps()) {
                if (step.work() instanceof ResolvedJob job && job.is(CoreTypes.CDF)) {
                    CdfApp app = new CdfApp(design, step, job, report);
                    tree.add("conf/" + app.yamlName(), app.yaml(), step.address());
                    tree.add(app.sqlPath(), app.sql(), step.address());
                    NeededFiles.of(job, step.folder(), design.files())
                            .forEach((path, content) -> tree.add(path, content, step.address()));
                    if (app.arguments().size() > 1) {
                        report.note(
                                step.address(),
                                "start CDF app '" + app.code() + "' with the values of "
                                        + String.join(",", app.arguments()) + " as its date argument");
                    }
                } else if (!(step.work() instanceof Work.MarkDone)) {
                    others++;
                }
            }
            if (others > 0) {
                report.note(
                        workflow.address(),
                        "CDF runs only CDF apps, so this export leaves out " + Words.count(others, "other step"));
            }
        }
        if (tree.files().isEmpty()) {
            report.error(Address.PROJECT, "there is no CDF app to export", "add one, or choose another target");
        }
        return tree;
    }
}
