package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.groupingBy;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.UriTemplates;
import org.gridloom.exporters.oozie.xml.Remainder;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.DatasetSettings;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ImportedParts;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Writes the coordinators and dataset files that were imported. A value in Gridloom's form is translated, and any other stands as it is. */
record ImportedCoordinators(Application application, ZoneOffset server) {
    void write() {
        ImportedParts parts = application.design().imported();
        Map<String, List<View>> inline = parts.views().stream()
                .filter(ImportedCoordinators::isInline)
                .collect(groupingBy(view -> view.oozie().origin().file()));
        parts.schedules()
                .forEach(schedule -> coordinator(
                        schedule, inline.getOrDefault(schedule.oozie().origin().file(), List.of())));
        parts.views().stream()
                .filter(view -> view.oozie().origin().isImported() && !isInline(view))
                .collect(Collectors.groupingBy(view -> view.oozie().origin().file(), TreeMap::new, Collectors.toList()))
                .forEach((file, views) -> application.add(
                        file,
                        new Document(
                                new Xml("datasets")
                                        .addAll(views.stream()
                                                .map(view -> dataset(view, ""))
                                                .toList()),
                                Address.of(Address.Kind.VIEW, views.get(0).name()),
                                views.get(0).oozie().origin(),
                                Map.of(),
                                false),
                        kept(views, "")));
    }

    private void coordinator(Schedule schedule, List<View> ownViews) {
        CoordinatorSettings settings = schedule.oozie();
        Origin origin = settings.origin();
        Address address = Address.of(Address.Kind.SCHEDULE, schedule.name());
        ZoneId zone = OozieTimes.parseZone(schedule.timeZone()).orElse(server);
        UnaryOperator<String> text =
                value -> El.spliced(value, piece -> CoordinatorWriter.placeholder(piece, zone, server));
        UnaryOperator<String> time = value -> BusinessDate.parse(value)
                .map(local -> OozieTimes.time(local.atZone(zone).toInstant(), server))
                .orElseGet(() -> text.apply(value));
        if (schedule.every().isEmpty() == schedule.cron().isEmpty()
                || schedule.start().isEmpty()
                || schedule.end().isEmpty()) {
            application
                    .report()
                    .error(
                            address,
                            "a coordinator needs a start, an end, and either a frequency or a cron expression",
                            "fill them in");
        }
        Optional<WrittenWorkflow> workflow =
                Optional.ofNullable(application.workflows().get(schedule.workflow()));
        Map<String, String> configuration = new LinkedHashMap<>(Ordered.mapValues(schedule.parameters(), text));
        workflow.ifPresent(written -> written.needs()
                .dates()
                .forEach((property, date) -> configuration.putIfAbsent(property, text.apply(date.source()))));
        List<View> declared = Stream.concat(
                        ownViews.stream(),
                        settings.events()
                                .flatMap(event -> application.design().imported().views().find(event.view()).stream())
                                .filter(view ->
                                        isInline(view) || !view.oozie().origin().isImported()))
                .distinct()
                .toList();
        Xml app = new Xml("coordinator-app")
                .attribute(
                        "xmlns",
                        OozieVersion.namespace("coordinator", origin.schema().isEmpty() ? "0.4" : origin.schema()))
                .attribute("name", text.apply(origin.nameOr(schedule.name())))
                .attribute("frequency", frequency(text.apply(schedule.every() + schedule.cron())))
                .attribute("start", time.apply(schedule.start()))
                .attribute("end", time.apply(schedule.end()))
                .attribute("timezone", schedule.timeZone().isEmpty() ? "UTC" : text.apply(schedule.timeZone()))
                .addUnlessEmpty(WorkflowFrame.parameters(
                        Ordered.mapValues(settings.declared().defaults(), text),
                        settings.declared().required()))
                .addUnlessEmpty(CoordinatorWriter.controls(
                        Interval.parse(schedule.timeout())
                                .map(length -> Long.toString(length.roughMinutes()))
                                .orElse(text.apply(schedule.timeout())),
                        text.apply(schedule.concurrency()),
                        settings,
                        text))
                .addUnlessEmpty(new Xml("datasets")
                        .addEach(
                                "include",
                                settings.includes().stream().map(text).toList())
                        .addAll(declared.stream()
                                .map(view -> dataset(view, time.apply(schedule.start())))
                                .toList()))
                .addUnlessEmpty(events("input-events", "data-in", settings.inputs(), text))
                .addUnlessEmpty(events("output-events", "data-out", settings.outputs(), text))
                .add(Slas.addTo(
                        new Xml("action")
                                .add(new Xml("workflow")
                                        .add(
                                                "app-path",
                                                workflow.filter(written ->
                                                                !settings.path().stillLeadsTo(written.path()))
                                                        .map(written -> El.wrap(Needs.APP_ROOT) + "/" + written.path())
                                                        .orElse(text.apply(
                                                                settings.path().written())))
                                        .addUnlessEmpty(Xml.properties("configuration", configuration))),
                        settings.sla(),
                        text));
        application.add(
                origin.file(),
                new Document(app, address, origin, Map.of(), true),
                Ordered.merged(origin.kept(), kept(declared, "datasets/")));
    }

    private Xml events(String list, String element, ByName<DataEvent> events, UnaryOperator<String> text) {
        return new Xml(list)
                .addAll(events.stream()
                        .map(event -> new Xml(element)
                                .attribute("name", event.name())
                                .attribute(
                                        "dataset",
                                        application
                                                .design()
                                                .imported()
                                                .views()
                                                .find(event.view())
                                                .map(ImportedCoordinators::datasetName)
                                                .orElse(text.apply(event.dataset())))
                                .addEach(
                                        "instance",
                                        event.instances().stream().map(text).toList())
                                .addUnlessEmpty("start-instance", text.apply(event.first()))
                                .addUnlessEmpty("end-instance", text.apply(event.last())))
                        .toList());
    }

    /** A view that was made in the designer begins with the coordinator. */
    private Xml dataset(View view, String start) {
        Address address = Address.of(Address.Kind.VIEW, view.name());
        DatasetSettings settings = view.oozie();
        if (view.frequency().isEmpty()) {
            application
                    .report()
                    .error(
                            address.at("frequency"),
                            "as a dataset it needs a frequency",
                            "write it like 1 hour or 1 day");
        }
        UnaryOperator<String> text = value -> Placeholders.rewrite(value, Piece::plain);
        String template = UriTemplates.of(view.instanceLocation(), literal -> literal, address, application.report());
        return new Xml("dataset")
                .attribute("name", datasetName(view))
                .attribute("frequency", frequency(text.apply(view.frequency())))
                .attribute(
                        "initial-instance",
                        settings.initialInstance().isEmpty() ? start : text.apply(settings.initialInstance()))
                .attribute(
                        "timezone",
                        settings.timeZone().isEmpty()
                                ? CoordinatorWriter.zoneName(server)
                                : text.apply(settings.timeZone()))
                .add("uri-template", template)
                .addEach(
                        "done-flag",
                        view.doneFlag().isEmpty()
                                ? List.of()
                                : List.of(view.doneFlag().equals(View.NO_FLAG) ? "" : text.apply(view.doneFlag())));
    }

    private static Map<String, String> kept(List<View> views, String parent) {
        Map<String, String> kept = new LinkedHashMap<>();
        views.forEach(view -> kept.putAll(Remainder.placed(
                parent + "dataset:" + datasetName(view), view.oozie().origin().kept())));
        return kept;
    }

    private static String frequency(String written) {
        return Interval.parse(written).map(OozieTimes::frequency).orElse(written);
    }

    private static String datasetName(View view) {
        return view.oozie().origin().nameOr(view.name());
    }

    private static boolean isInline(View view) {
        return view.oozie().origin().schema().equals(DatasetSettings.INLINE);
    }
}
