package org.gridloom.exporters.oozie.rehearsal;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.RunFinder;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.BareExport;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.resolve.Timetable;
import org.gridloom.model.text.OozieTimes;

/** What a coordinator makes of one nominal time: the paths that it waits for, and the properties of its workflow. */
final class CoordinatorRun {
    private final BareExport export;
    private final Xml app;
    private final Map<String, String> properties;
    private final Evaluator values;
    private final ZoneId zone;

    CoordinatorRun(BareExport export, Evaluator blank, String file, Map<String, String> given) {
        this.export = export;
        this.app = export.document(file);
        this.properties = Configuration.of(export, file, "coord-", given);
        this.values = Configuration.reading(blank, properties, "coord:conf/1")
                .calling(new TimeFunctions(export.server()))
                .calling((signature, arguments) -> Optional.<Object>ofNullable(properties.get("user.name"))
                        .filter(any -> signature.equals("coord:user/0")));
        this.zone = OozieTimes.parseZone(attribute("timezone")).orElse(export.server());
    }

    ZoneId zone() {
        return zone;
    }

    /** Whatever its start and end. */
    List<ZonedDateTime> runsAround(ZonedDateTime time) {
        return Series.of(app.attribute("frequency"), app.attribute("start"), app.attribute("timezone"), values)
                .map(series -> LongStream.rangeClosed(0, 1)
                        .mapToObj(next -> series.at(series.numberAt(time.toInstant()) + next)
                                .atZone(zone))
                        .toList())
                .or(() -> Timetable.ofCoordinator(
                                attribute("frequency"), "", "", attribute("timezone"), export.server())
                        .map(cron -> RunFinder.around(cron, time)))
                .orElse(List.of());
    }

    List<Fact> notes(ZonedDateTime asked, ZonedDateTime run) {
        List<Fact> notes = new ArrayList<>(RunFinder.notes(asked, run, time("start"), time("end")));
        if (attribute("frequency").split("\\s+", -1).length == 5
                && !zone.getRules().isFixedOffset()) {
            notes.add(Fact.Kind.NOTE.of(
                    "Oozie may move this cron's runs by an hour once the clocks of " + zone + " have changed"));
        }
        return notes;
    }

    /** Adds what the run waits for and writes. Without a time, its settings alone. */
    Map<String, String> materialize(Optional<Instant> nominal, List<Fact> facts) {
        Evaluator timed =
                values.calling((signature, arguments) -> nominal.filter(any -> signature.equals("coord:nominalTime/0"))
                        .map(time -> OozieTimes.time(time, export.server())));
        Map<String, Xml> datasets = new HashMap<>();
        Stream.concat(
                        app.all("datasets", "include").stream()
                                .flatMap(include -> export.target(include).stream())
                                .map(export::document),
                        Stream.of(app.at("datasets")))
                .flatMap(file -> file.all("dataset").stream())
                .forEach(dataset -> datasets.put(values.text(dataset.attribute("name")), dataset));
        Map<String, String> paths = new HashMap<>();
        for (Xml event : Stream.concat(
                        app.all("input-events", "data-in").stream(), app.all("output-events", "data-out").stream())
                .toList()) {
            boolean isInput = event.name().equals("data-in");
            String name = values.text(event.attribute("name"));
            String datasetName = values.text(event.attribute("dataset"));
            Optional<Instances> dataset = Optional.ofNullable(datasets.get(datasetName))
                    .map(own -> new Instances(own, timed, properties, export.server(), zone));
            List<String> found = dataset.map(own -> own.paths(event, nominal))
                    .orElseGet(() -> List.of(
                            Unknown.isIn(datasetName)
                                    ? datasetName
                                    : Unknown.RUN_TIME.of("dataset " + datasetName + ", which is not in the project")));
            paths.put((isInput ? "In " : "Out ") + name, String.join(",", found));
            dataset.filter(any -> nominal.isEmpty())
                    .ifPresent(own -> facts.add(Fact.Kind.DETAIL.of("timing of " + name, own.timing())));
            for (String path : found) {
                String flag = isInput ? dataset.map(own -> own.flag(path)).orElse(path) : path;
                facts.add(
                        nominal.isEmpty()
                                ? Fact.Kind.DETAIL.of(event.name() + " " + name, flag)
                                : (isInput ? Fact.Kind.AWAITS : Fact.Kind.WRITES).of(flag));
            }
            if (found.isEmpty()) {
                facts.add(Fact.Kind.NOTE.of(name + " has no instance, since its dataset begins later"));
            }
        }
        Evaluator all = timed.calling((signature, arguments) -> dataFunction(signature, arguments, paths));
        Xml workflow = app.at("action", "workflow");
        Map<String, String> passed = new LinkedHashMap<>();
        workflow.at("configuration")
                .properties(Xml::text)
                .forEach((name, value) -> passed.put(all.text(name), all.text(value)));
        // The forms of the business date are of interest only where steps use them.
        passed.forEach((name, value) ->
                facts.add(new Fact(name.startsWith("run_") ? Fact.Kind.DETAIL : Fact.Kind.SETTING, name, value)));
        passed.put(
                Applications.Kind.WORKFLOW.pathProperty(),
                all.text(workflow.at("app-path").text()).trim());
        addSettings(all, facts);
        return Ordered.merged(properties, passed);
    }

    private void addSettings(Evaluator all, List<Fact> facts) {
        Stream.of("name", "frequency", "start", "end", "timezone")
                .forEach(key -> facts.add(Fact.Kind.DETAIL.of("coordinator " + key, attribute(key))));
        Stream.of(
                        app.all("controls"),
                        app.all("input-logic"),
                        app.all("action", "workflow", "app-path"),
                        app.all("action", "sla:info"))
                .flatMap(List::stream)
                .forEach(element -> facts.addAll(new NodeFacts(all, false).settings(element, Fact.Kind.DETAIL)));
        if (!app.all("input-logic").isEmpty()) {
            facts.add(Fact.Kind.NOTE.of("its input logic may start it before all that it awaits is there"));
        }
    }

    /** With input logic, the inputs are those that turn out to be there. */
    private Optional<Object> dataFunction(String signature, List<String> arguments, Map<String, String> paths) {
        Matcher call = Pattern.compile("coord:(data|database|table)(In|Out)/1").matcher(signature);
        if (!call.matches()
                || (call.group(2).equals("In") && !app.all("input-logic").isEmpty())) {
            return Optional.empty();
        }
        Optional<String> found = Optional.ofNullable(paths.get(call.group(2) + " " + arguments.get(0)));
        return call.group(1).equals("data")
                ? found.map(path -> path)
                : found.map(Pattern.compile("hcat://[^/]*/(?<database>[^/]+)/(?<table>[^/]+)")::matcher)
                        .filter(Matcher::lookingAt)
                        .map(uri -> uri.group(call.group(1)));
    }

    private String attribute(String key) {
        return values.text(app.attribute(key)).trim();
    }

    private Optional<ZonedDateTime> time(String key) {
        return OozieTimes.parseTime(attribute(key)).map(OffsetDateTime::toZonedDateTime);
    }
}
