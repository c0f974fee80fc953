package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.Names;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedWorkflow;

/** Exports workflows, a coordinator for each schedule, and bundles, each with the properties that start it. */
public final class OozieTarget implements Target {
    static final String FILES = "files";

    /** An export, and its workflows by id. */
    record Application(FileTree tree, Map<String, OozieWorkflow> workflows) {}

    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        Application application = workflows(design, report);
        StartFiles starts = new StartFiles(design, application.tree(), report);
        Set<String> scheduled =
                design.schedules().stream().map(ResolvedSchedule::workflow).collect(toSet());
        design.roots()
                .forEach(root -> starts.writeWorkflow(
                        design.workflow(root), application.workflows().get(root), !scheduled.contains(root)));
        new BundleWriter(design, application, starts, report).write();
        if (design.roots().isEmpty()) {
            report.error(Address.PROJECT, "there is no workflow to export", "add one");
        }
        return application.tree();
    }

    /** The workflows and the files that they need, without schedules. */
    static Application workflows(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        Map<String, OozieWorkflow> written = new HashMap<>();
        Set<String> folders = new HashSet<>();
        for (ResolvedWorkflow workflow : design.workflows().values()) {
            // Oozie puts every file of a folder called lib on the class path of the workflow beside it.
            String folder = Names.unused(
                    "workflows/" + workflow.id().replaceAll("[^\\w/.-]", "_").replaceAll("(?<=/)lib(?=/|$)", "lib_"),
                    taken -> !folders.add(taken));
            written.put(workflow.id(), new WorkflowWriter(design, workflow, folder, written, tree, report).write());
        }
        design.files().forEach((path, content) -> tree.add(FILES + "/" + path, content, Address.PROJECT));
        return new Application(tree, written);
    }
}
