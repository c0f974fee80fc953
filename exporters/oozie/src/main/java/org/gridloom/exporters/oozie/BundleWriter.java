package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.BundleSettings;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Writes the coordinators and bundles. A project that declares no bundle gets one of all the schedules that were made in the designer. */
final class BundleWriter {
    private final Application application;
    private final ResolvedProject design;
    private final StartFiles starts;
    private final ZoneOffset server;
    private final Map<String, ResolvedSchedule> schedules = new LinkedHashMap<>();

    BundleWriter(Application application, StartFiles starts, ZoneOffset server) {
        this.application = application;
        this.design = application.design();
        this.starts = starts;
        this.server = server;
        design.schedules().forEach(schedule -> schedules.put(schedule.name(), schedule));
    }

    static String coordinatorName(Bundle bundle, BundleMember member) {
        return member.parameters().isEmpty() ? member.schedule() : bundle.name() + "-" + NodeNames.legal(member.name());
    }

    void write() {
        Set<String> passedByBundles = design.bundles().stream()
                .flatMap(bundle -> bundle.members().stream())
                .filter(member -> !member.parameters().isEmpty())
                .map(BundleMember::schedule)
                .collect(toSet());
        schedules
                .values()
                .forEach(schedule -> writeCoordinators(
                        schedule.name(), schedule, schedule.parameters(), !passedByBundles.contains(schedule.name())));
        List<Bundle> bundles = !design.bundles().isEmpty() || schedules.isEmpty()
                ? design.bundles()
                : List.of(Bundle.of(
                        NodeNames.legal(design.name()),
                        schedules.keySet().stream().map(BundleMember::of).toList()));
        bundles.forEach(bundle -> writeBundle(
                bundles.size() == 1 && !design.importedFromOozie() ? "" : "bundles/" + bundle.name(), bundle));
    }

    private void writeBundle(String folder, Bundle bundle) {
        BundleSettings settings = bundle.oozie();
        Origin origin = settings.origin();
        Xml app = new Xml("bundle-app")
                .attribute(
                        "xmlns",
                        OozieVersion.namespace("bundle", origin.schema().isEmpty() ? "0.2" : origin.schema()))
                .attribute(
                        "name",
                        StartFiles.propertyValue(origin.nameOr(bundle.name().replaceFirst("^_", "b_"))))
                .addUnlessEmpty(WorkflowFrame.parameters(
                        Ordered.mapValues(settings.declared().defaults(), StartFiles::propertyValue),
                        settings.declared().required()))
                .addUnlessEmpty(new Xml("controls")
                        .addUnlessEmpty("kick-off-time", StartFiles.propertyValue(settings.kickOff())));
        Map<String, Address> missing = new TreeMap<>();
        Map<String, String> given = new LinkedHashMap<>();
        boolean usesShareLibrary = false;
        for (BundleMember member : bundle.members()) {
            ResolvedSchedule schedule = schedules.get(member.schedule());
            String memberName = origin.isImported()
                    ? member.name()
                    : NodeNames.legal(member.name()).replaceFirst("^_", "c_");
            if (schedule == null) {
                app.add(imported(member, memberName));
                usesShareLibrary = true;
                continue;
            }
            Map<String, String> parameters = Ordered.merged(schedule.parameters(), member.parameters());
            // With parameters it gets coordinators of its own, since a bundle's values cannot hold the business date.
            String name = coordinatorName(bundle, member);
            writeCoordinators(name, schedule, parameters, !member.parameters().isEmpty())
                    .forEach(suffix -> app.add(new Xml("coordinator")
                            .attribute("name", memberName + suffix)
                            .add("app-path", El.wrap(Needs.APP_ROOT) + "/coordinators/" + name + suffix)));
            missing.putAll(missing(schedule, parameters));
            given.putAll(design.workflow(schedule.workflow()).oozie().jobProperties());
            usesShareLibrary |= application.workflows().get(schedule.workflow()).usesShareLibrary();
        }
        application.add(
                origin.isImported() ? origin.file() : RelativePath.join(folder, "bundle.xml"),
                new Document(
                        app,
                        Address.of(Address.Kind.BUNDLE, bundle.name()),
                        origin,
                        Map.of(),
                        !settings.equals(BundleSettings.NONE)),
                origin.kept());
        if (!origin.isImported()) {
            starts.write(folder, Applications.Kind.BUNDLE, usesShareLibrary, missing.keySet(), given);
        }
    }

    /** A member that runs an imported coordinator, or one that lies on the cluster. */
    private Xml imported(BundleMember member, String name) {
        return new Xml("coordinator")
                .attribute("name", name)
                .add(
                        "app-path",
                        design.imported()
                                .schedules()
                                .find(member.schedule())
                                .map(schedule -> schedule.oozie().origin().file())
                                .filter(file -> !member.path().stillLeadsTo(file))
                                .map(file -> El.wrap(Needs.APP_ROOT) + "/" + file)
                                .orElse(StartFiles.propertyValue(member.path().written())))
                .addUnlessEmpty(Xml.properties(
                        "configuration", Ordered.mapValues(member.parameters(), StartFiles::propertyValue)));
    }

    /** Returns what each of the schedule's coordinators adds to the name. */
    private List<String> writeCoordinators(
            String name, ResolvedSchedule schedule, Map<String, String> parameters, boolean warn) {
        Map<String, Address> missing = missing(schedule, parameters);
        if (warn) {
            starts.warnOf(missing);
        }
        List<String> suffixes = new ArrayList<>();
        for (ResolvedSchedule part : LocalCron.forOozie(schedule, server, application.report())) {
            String suffix = part.name().substring(schedule.name().length());
            String folder = "coordinators/" + name + suffix;
            new CoordinatorWriter(application, part, schedule.address(), server)
                    .write(folder, name + suffix, parameters);
            starts.write(
                    folder,
                    Applications.Kind.COORDINATOR,
                    application.workflows().get(schedule.workflow()).usesShareLibrary(),
                    missing.keySet(),
                    design.workflow(schedule.workflow()).oozie().jobProperties());
            suffixes.add(suffix);
        }
        return suffixes;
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
        needs.satisfy(Ordered.merged(
                        design.workflow(schedule.workflow()).oozie().jobProperties(),
                        schedule.oozie().declared().defaults())
                .keySet());
        return StartFiles.unsupplied(needs, schedule.address());
    }
}
