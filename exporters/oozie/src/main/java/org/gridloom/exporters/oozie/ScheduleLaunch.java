package org.gridloom.exporters.oozie;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.views.Transformation;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.Timetable;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** A schedule, a bundle or a backfill, exported to be run from a new folder. */
public final class ScheduleLaunch {
    private final Application application;
    private final Applications flow;
    private final Optional<Request.Backfill> backfill;
    private final ZoneOffset server;
    private final String top;
    private final StartProperties properties;
    private final Map<Coordinator, Xml> members = new LinkedHashMap<>();
    private final List<String> foreignMembers = new ArrayList<>();

    private final boolean isBundle;

    private ScheduleLaunch(ResolvedProject whole, Request request, Problems report) {
        this.backfill = Optional.of(request.order())
                .filter(Request.Backfill.class::isInstance)
                .map(Request.Backfill.class::cast);
        Address subject = backfill.map(Request.Backfill::subject)
                .orElseGet(() -> ((Request.Scheduled) request.order()).subject());
        ResolvedProject design = Transformation.recording(ScheduledPart.of(whole, subject, backfill), whole);
        Problems all = new Problems();
        this.application = OozieTarget.write(
                design, Layout.uploaded(design, request.parameters().keySet()), all);
        this.server = OozieTarget.serverZone(design.grid(), all);
        new DocumentChecks(application).check();
        this.flow = application.flow();
        List<String> coordinators = filesOf(Applications.Kind.COORDINATOR);
        this.isBundle = subject.kind() == Address.Kind.BUNDLE;
        this.top = isBundle || coordinators.size() > 1
                ? filesOf(Applications.Kind.BUNDLE).get(0)
                : coordinators.stream().findFirst().orElse("");
        this.properties = StartProperties.of(application, top, ScheduledPart.workflows(design), request);
        if (!all.hasErrors()) {
            readCoordinators(all);
        }
        // The warnings of an export are about job.properties, which a submit does without.
        all.list().stream()
                .filter(problem -> problem.isError() || problem.address().kind() != Address.Kind.PROJECT)
                .forEach(report::add);
    }

    /** Reports what keeps it from running. */
    public static ScheduleLaunch of(ResolvedProject design, Request request, Problems report) {
        return new ScheduleLaunch(design, request, report);
    }

    /** Whether it is one of the design's bundles, and not just a schedule that takes several coordinators. */
    public boolean isBundle() {
        return isBundle;
    }

    /** The local times of all its runs, in no order. */
    public Stream<LocalDateTime> businessDates() {
        return members.keySet().stream()
                .flatMap(coordinator -> coordinator.times().stream()
                        .flatMap(times -> times.runsFrom(Instant.EPOCH))
                        .map(run -> run.withZoneSameInstant(application.design().schedules().stream()
                                        .filter(own -> own.name().equals(coordinator.schedule()))
                                        .map(ResolvedSchedule::zone)
                                        .findFirst()
                                        .orElse(run.getZone()))
                                .toLocalDateTime()));
    }

    public List<Coordinator> coordinators() {
        return List.copyOf(members.keySet());
    }

    /** The members of its bundle that run coordinators from elsewhere. */
    public List<String> foreignMembers() {
        return List.copyOf(foreignMembers);
    }

    /** None if it is one coordinator. */
    public Optional<String> bundleFile() {
        return Optional.of(top)
                .filter(file ->
                        !application.documents().get(file).xml().name().equals(Applications.Kind.COORDINATOR.root()));
    }

    public StartProperties properties() {
        return properties;
    }

    public ZoneOffset server() {
        return server;
    }

    public Manifest manifest() {
        Manifest manifest =
                Manifest.of(application, backfill.isPresent() ? Manifest.Purpose.BACKFILL : Manifest.Purpose.SCHEDULE);
        for (Coordinator coordinator : coordinators()) {
            manifest = manifest.with(
                    coordinator,
                    application.design().bundles().stream()
                            .flatMap(bundle -> bundle.members().stream())
                            .noneMatch(member -> member.schedule().equals(coordinator.schedule())
                                    && !member.parameters().isEmpty()));
        }
        return manifest;
    }

    /** The paths that its own steps delete, for a business date, as far as that tells them. */
    public List<String> deletedAt(LocalDateTime date) {
        Map<String, RunDate> dates = new HashMap<>();
        application
                .workflows()
                .values()
                .forEach(workflow -> dates.putAll(workflow.needs().dates()));
        return ScheduledPart.workflows(application.design()).stream()
                .flatMap(id -> application.design().withChildren(id).stream())
                .map(workflow -> application.workflows().get(workflow.id()).path())
                .flatMap(path -> application.documents().entrySet().stream()
                        .filter(file -> file.getKey().equals(path)
                                || file.getKey().matches(Pattern.quote(path) + "/(_part-\\d+/)?workflow\\.xml")))
                .flatMap(file -> file.getValue().xml().descendants())
                .filter(element -> element.name().equals("delete")
                        && !element.attribute("path").contains("/.gridloom/"))
                .map(element -> Placeholders.rewrite(
                        element.attribute("path"),
                        piece -> piece instanceof Piece.Foreign variable && dates.containsKey(variable.expression())
                                ? dates.get(variable.expression()).valueAt(date)
                                : piece.plain()))
                .distinct()
                .toList();
    }

    /** Its files, with each coordinator starting as given. It can be asked once. */
    public SortedMap<String, FileContent> files(List<Coordinator> starting) {
        Map<String, FileContent> files = new HashMap<>(application.tree().files());
        List<Xml> elements = List.copyOf(members.values());
        for (int index = 0; index < starting.size(); index++) {
            Xml member = elements.get(index);
            member.children().removeIf(child -> child.name().equals("configuration"));
            member.add(Xml.properties("configuration", starting.get(index).properties()));
        }
        application
                .documents()
                .forEach((path, document) -> Applications.Kind.of(document.xml())
                        .filter(kind -> kind != Applications.Kind.WORKFLOW)
                        .ifPresent(kind -> {
                            relocate(document.xml());
                            files.put(path, FileContent.of(document.text()));
                        }));
        return Launch.withManifest(files, manifest());
    }

    private void relocate(Xml app) {
        for (Xml parent : app.descendants().toList()) {
            parent.children()
                    .replaceAll(child -> flow.target(child)
                            .map(file -> new Xml(child.name(), El.wrap(Needs.APP_ROOT) + "/" + file))
                            .orElse(child));
        }
        if (app.name().equals(Applications.Kind.COORDINATOR.root())) {
            app.attribute("start", El.wrap(Coordinator.START)).attribute("end", El.wrap(Coordinator.END));
            backfill.ifPresent(range -> asBackfill(app, range));
        }
    }

    /** Every date runs, in order, and none is late for an SLA. */
    private static void asBackfill(Xml app, Request.Backfill range) {
        app.attribute("name", app.attribute("name") + "-backfill");
        app.children()
                .replaceAll(child -> !child.name().equals("controls")
                        ? child
                        : new Xml("controls")
                                .addAll(child.all("timeout"))
                                .add("concurrency", Integer.toString(range.concurrency()))
                                .add("execution", "FIFO"));
        app.at("action").children().removeIf(child -> child.name().equals("sla:info"));
    }

    private List<String> filesOf(Applications.Kind kind) {
        return application.documents().entrySet().stream()
                .filter(file -> file.getValue().xml().name().equals(kind.root()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void readCoordinators(Problems report) {
        if (bundleFile().isEmpty()) {
            members.put(coordinator(top, "", Map.of(), report), new Xml(""));
            return;
        }
        Xml bundle = application.documents().get(top).xml();
        for (Xml member : bundle.all("coordinator")) {
            Map<String, String> configuration =
                    new LinkedHashMap<>(bundle.at("parameters").properties(Xml::text));
            configuration.keySet().removeAll(properties.given().keySet());
            // In a member's configuration, a name that stands for itself is the bundle's property.
            member.at("configuration")
                    .properties(Xml::text)
                    .forEach((name, value) ->
                            configuration.putAll(value.equals(El.wrap(name)) ? Map.of() : Map.of(name, value)));
            flow.target(member.at("app-path"))
                    .ifPresentOrElse(
                            file -> members.put(
                                    coordinator(file, member.attribute("name"), configuration, report), member),
                            () -> foreignMembers.add(member.attribute("name")));
        }
    }

    private Coordinator coordinator(
            String file, String memberName, Map<String, String> configuration, Problems report) {
        Document document = application.documents().get(file);
        Xml app = document.xml();
        Map<String, String> values = Ordered.merged(
                Ordered.merged(app.at("parameters").properties(Xml::text), properties.given()), configuration);
        UnaryOperator<String> filled = text -> Placeholders.rewrite(
                text,
                piece -> piece instanceof Piece.Foreign variable && values.containsKey(variable.expression())
                        ? flow.expand(piece.source(), values)
                        : piece.plain());
        List<String> timing = Stream.of("frequency", "start", "end", "timezone")
                .map(app::attribute)
                .map(filled)
                .toList();
        Optional<ResolvedSchedule> times =
                Timetable.ofCoordinator(timing.get(0), timing.get(1), timing.get(2), timing.get(3), server);
        if (backfill.isPresent() && document.origin().isImported()) {
            times = times.flatMap(
                    own -> own.between(backfill.get().first(), backfill.get().last()));
            if (times.isEmpty()) {
                report.error(
                        document.owner(),
                        "it has no run in that range, or its times cannot be worked out here",
                        "choose other dates, or give its variables");
            }
        }
        Set<String> passed = new HashSet<>(values.keySet());
        passed.addAll(app.at("action", "workflow", "configuration")
                .properties(Xml::text)
                .keySet());
        flow.target(app.at("action", "workflow", "app-path"))
                .flatMap(target -> application.workflows().values().stream()
                        .filter(workflow ->
                                target.equals(workflow.path()) || target.equals(workflow.path() + "/workflow.xml"))
                        .findFirst())
                .ifPresent(workflow -> properties.require(workflow, passed, report));
        Function<ZonedDateTime, String> text = time -> OozieTimes.time(time.toInstant(), server);
        return new Coordinator(
                document.owner().name(),
                filled.apply(memberName.isEmpty() ? app.attribute("name") : memberName),
                file,
                configuration,
                String.join(" ", timing),
                times.flatMap(ResolvedSchedule::start).map(text).orElse(timing.get(1)),
                times.flatMap(ResolvedSchedule::end).map(text).orElse(timing.get(2)),
                times);
    }
}
