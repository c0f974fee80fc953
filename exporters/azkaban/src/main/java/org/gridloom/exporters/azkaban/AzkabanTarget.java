package org.gridloom.exporters.azkaban;

import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.PropertyFiles;
import org.gridloom.model.resolve.ResolvedProject;

/** Exports {@code .job} and {@code .properties} files. */
public final class AzkabanTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        AzkabanValues values = new AzkabanValues(report);
        Attachments attachments = new Attachments(design, tree, report);
        JobFileWriter jobs = new JobFileWriter(design, tree, values, attachments, report);
        design.roots().forEach(root -> jobs.writeRoot(ViewJobs.withWaits(design, design.workflow(root))));
        for (PropertyFiles.Entry file : design.propertyFiles().all()) {
            Address address = Address.of(Address.Kind.PROPERTY_FILE, file.path());
            tree.add(
                    file.path(),
                    new PropertiesText()
                            .comment(file.note())
                            .putAll(values.table(file.properties(), Workflow.Naming.AS_WRITTEN, address))
                            .text(),
                    address);
        }
        if (!values.runDateProperties().isEmpty()) {
            tree.add(
                    "run-date.properties",
                    new PropertiesText()
                            .comment(
                                    "The business date. To rerun another day, override run.date with a flow parameter.")
                            .putAll(values.runDateProperties())
                            .text(),
                    Address.PROJECT);
        }
        attachments.placeTheRest();
        design.schedules()
                .forEach(schedule -> report.note(
                        schedule.address(),
                        "job files hold no schedules; schedule the flow in Azkaban"
                                + (schedule.parameters().isEmpty()
                                        ? ""
                                        : ", with the flow parameters "
                                                + String.join(
                                                        ", ",
                                                        schedule.parameters().keySet()))));
        if (design.roots().isEmpty()) {
            report.error(Address.PROJECT, "there is no workflow to export", "add one");
        }
        return tree;
    }
}
