package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Writes the coordinators and bundles. A project that declares no bundle gets one of all its schedules. */
final class BundleWriter {
    private final ResolvedProject design;
    private final OozieTarget.Application application;
    private final StartFiles starts;
    private final Problems report;
    private final Map<String, ResolvedSchedule> schedules = new LinkedHashMap<>();

    BundleWriter(ResolvedProject design, OozieTarget.Application application, StartFiles starts, Problems report) {
        this.design = design;
        this.application = application;
        this.starts = starts;
        this.report = report;
        design.schedules().forEach(schedule -> schedules.put(schedule.name(), schedule));
    }

    void write() {
        Set<String> passedByBundles = design.bundles().stream()
                .flatMap(bundle -> bundle.members().stream())
                .filter(member -> !member.parameters().isEmpty())
                .map(Bundle.Member::schedule)
                .collect(toSet());
        schedules
                .values()
                .forEach(schedule -> writeCoordinator(
                        schedule.name(), schedule, schedule.parameters(), !passedByBundles.contains(schedule.name())));
        if (design.bundles().isEmpty() && !schedules.isEmpty()) {
            writeBundle(
                    "",
                    new Bundle(
                            NodeNames.legal(design.name()),
                            ByName.of(schedules.keySet().stream()
                                    .map(name -> new Bundle.Member(name, name, Map.of()))
                                    .toList())));
        }
        design.bundles()
                .forEach(bundle -> writeBundle(design.bundles().size() == 1 ? "" : "bundles/" + bundle.name(), bundle));
    }

    private void writeBundle(String folder, Bundle bundle) {
        Xml app = new Xml("bundle-app")
                .attribute("xmlns", "uri:oozie:bundle:0.2")
                .attribute("name", bundle.name().replaceFirst("^_", "b_"));
        Map<String, Address> missing = new TreeMap<>();
        boolean usesShareLibrary = false;
        for (Bundle.Member member : bundle.members()) {
            ResolvedSchedule schedule = schedules.get(member.schedule());
            Map<String, String> parameters = new LinkedHashMap<>(schedule.parameters());
            parameters.putAll(member.parameters());
            String name = schedule.name();
            if (!member.parameters().isEmpty()) {
                // Its own coordinator, since a bundle's values cannot hold the business date.
                name = bundle.name() + "-" + NodeNames.legal(member.name());
                writeCoordinator(name, schedule, parameters, true);
            }
            missing.putAll(missing(schedule, parameters));
            usesShareLibrary |= application.workflows().get(schedule.workflow()).usesShareLibrary();
            app.add(new Xml("coordinator")
                    .attribute("name", NodeNames.legal(member.name()).replaceFirst("^_", "c_"))
                    .add("app-path", El.wrap(Needs.APP_ROOT) + "/coordinators/" + name));
        }
        application
                .tree()
                .add(
                        RelativePath.join(folder, "bundle.xml"),
                        app.document(),
                        Address.of(Address.Kind.BUNDLE, bundle.name()));
        starts.write(folder, "oozie.bundle.application.path", usesShareLibrary, missing.keySet());
    }

    private void writeCoordinator(
            String name, ResolvedSchedule schedule, Map<String, String> parameters, boolean warn) {
        OozieWorkflow workflow = application.workflows().get(schedule.workflow());
        String folder = "coordinators/" + name;
        application
                .tree()
                .add(
                        folder + "/coordinator.xml",
                        new CoordinatorWriter(design, schedule, report).write(name, workflow, parameters),
                        schedule.address());
        Map<String, Address> missing = missing(schedule, parameters);
        if (warn) {
            starts.warnOf(missing);
        }
        starts.write(folder, "oozie.coord.application.path", workflow.usesShareLibrary(), missing.keySet());
    }

    /** The properties that the workflow needs and its coordinator does not pass. */
    private Map<String, Address> missing(ResolvedSchedule schedule, Map<String, String> parameters) {
        Needs needs = new Needs();
        needs.include(application.workflows().get(schedule.workflow()).needs(), parameters.keySet());
        parameters.values().stream()
                .flatMap(value -> Placeholders.parse(value).stream())
                .forEach(piece -> {
                    if (piece instanceof Piece.Secret secret) {
                        needs.secret(secret.name());
                    }
                    if (piece instanceof Piece.Foreign variable && variable.isVariable()) {
                        needs.variable(variable.expression(), schedule.address());
                    }
                });
        return StartFiles.unsupplied(needs, schedule.address());
    }
}
