package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.time.ZoneOffset;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.OozieTimes;

/** Exports workflows, a coordinator for each schedule, and bundles, each with the properties that start it. */
public final class OozieTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        Application application = write(design, Layout.of(design, path -> true), report);
        new DocumentChecks(application).check();
        return application.tree();
    }

    /** The XML files of an export by their paths, unchecked, and with the empty elements that are not written. */
    public static Map<String, Xml> documents(ResolvedProject design) {
        return Ordered.mapValues(
                write(design, Layout.of(design, path -> true), new Problems()).documents(), Document::xml);
    }

    /** The offset in which the grid's Oozie counts time. */
    public static ZoneOffset serverZone(Grid grid, Problems report) {
        return OozieTimes.parseServerZone(grid.timeZone()).orElseGet(() -> {
            report.error(
                    Address.of(Address.Kind.GRID, grid.name()).at("time-zone"),
                    "Oozie counts time in a fixed offset, and '" + grid.timeZone() + "' is none",
                    "give its oozie.processing.timezone, such as UTC or GMT+0530");
            return ZoneOffset.UTC;
        });
    }

    static Application write(ResolvedProject design, Layout layout, Problems report) {
        Application application = new Application(design, layout, report);
        StartFiles starts = new StartFiles(application);
        ZoneOffset server = serverZone(design.grid(), report);
        Set<String> scheduled = Stream.concat(
                        design.schedules().stream().map(ResolvedSchedule::workflow),
                        design.imported().schedules().stream().map(Schedule::workflow))
                .collect(toSet());
        design.roots()
                .forEach(root -> starts.writeWorkflow(
                        design.workflow(root), application.workflows().get(root), !scheduled.contains(root)));
        starts.writeImported();
        new ImportedCoordinators(application, server).write();
        new BundleWriter(application, starts, server).write();
        if (application.documents().isEmpty()) {
            report.error(Address.PROJECT, "there is no workflow to export", "add one");
        }
        return application;
    }
}
