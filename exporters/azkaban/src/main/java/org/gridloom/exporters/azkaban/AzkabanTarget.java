package org.gridloom.exporters.azkaban;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.PropertyFiles;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;

/** Exports {@code .job} and {@code .properties} files. */
public final class AzkabanTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        return deployment(design, false, report).files();
    }

    /** For a server, each root is one flow, and a first job works out the business date's forms: 2.5 passes {@code $(...)} on as text. */
    Deployment deployment(ResolvedProject design, boolean forServer, Problems report) {
        FileTree tree = new FileTree(report);
        Lowering lowering = new Lowering(design, workflow -> requirePlain(workflow, report), report);
        Attachments attachments = new Attachments(design, tree, report);
        JobFileWriter jobs = new JobFileWriter(design, tree, lowering, attachments, report);
        Map<String, Deployment.RootFlow> flows = new HashMap<>();
        for (Flow root : lowering.roots()) {
            List<String> targets = jobs.write(root, List.of());
            if (forServer) {
                flows.put(root.workflow().id(), jobs.asOneFlow(root, targets));
            }
        }
        for (PropertyFiles.Entry file : design.propertyFiles().all()) {
            Address address = Address.of(Address.Kind.PROPERTY_FILE, file.path());
            Map<String, String> properties = lowering.translate(file.properties(), address);
            properties.keySet().removeAll(jobs.defaultsIn(RelativePath.parent(file.path())));
            if (!properties.isEmpty() || !file.note().isEmpty()) {
                tree.add(
                        file.path(),
                        new PropertiesText()
                                .comment(file.note())
                                .putAll(properties)
                                .text(),
                        address);
            }
        }
        if (!lowering.runDateProperties().isEmpty()) {
            tree.add(
                    "run-date.properties",
                    new PropertiesText()
                            .comment(Lowering.RUN_DATE_NOTE)
                            .putAll(lowering.runDateProperties())
                            .text(),
                    Address.PROJECT);
        }
        if (forServer) {
            lowering.runDates().command().ifPresent(jobs::addDateJob);
        }
        jobs.finish();
        attachments.placeTheRest();
        attachments.checkNoneIsReadAs(".job", ".project");
        attachments.warnOfPropertyFiles();
        design.schedules()
                .forEach(schedule -> report.note(
                        schedule.address(),
                        "job files hold no schedules; export to azkaban2, or schedule the flow in Azkaban"
                                + (schedule.parameters().isEmpty()
                                        ? ""
                                        : " with the flow parameters "
                                                + String.join(
                                                        ", ",
                                                        schedule.parameters().keySet()))));
        return new Deployment(tree, flows, lowering.secrets());
    }

    private static ResolvedWorkflow requirePlain(ResolvedWorkflow workflow, Problems report) {
        workflow.steps().stream()
                .filter(step -> !step.isPlain())
                .forEach(step -> report.error(
                        step.address(),
                        "Azkaban job files know only dependencies, not decisions, failure links, endings or start conditions",
                        "export to azkaban2 or Oozie, or remove these"));
        return workflow;
    }
}
