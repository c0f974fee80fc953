package org.gridloom.exporters.azkaban;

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
    private final boolean dateJob;

    public AzkabanTarget() {
        this(false);
    }

    private AzkabanTarget(boolean dateJob) {
        this.dateJob = dateJob;
    }

    /**
     * For servers that may be as old as 2.5, which passes {@code $(...)} on as text. If the design shifts or formats
     * the business date, a first job does that with awk.
     */
    public static AzkabanTarget withDateJob() {
        return new AzkabanTarget(true);
    }

    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        Lowering lowering = new Lowering(design, workflow -> requirePlain(workflow, report), report);
        Attachments attachments = new Attachments(design, tree, report);
        JobFileWriter jobs = new JobFileWriter(design, tree, lowering, attachments, report);
        lowering.roots().forEach(root -> jobs.write(root, List.of()));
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
        if (dateJob) {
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
        return tree;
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
