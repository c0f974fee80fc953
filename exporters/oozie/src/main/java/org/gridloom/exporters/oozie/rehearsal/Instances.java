package org.gridloom.exporters.oozie.rehearsal;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Limits;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.RunDate;

/** Finds the instances of a dataset that an event names. */
final class Instances {
    private static final Map<String, String> FIELDS =
            Map.of("YEAR", "yyyy", "MONTH", "MM", "DAY", "dd", "HOUR", "HH", "MINUTE", "mm");

    private final Xml dataset;
    private final Evaluator values;
    private final ZoneOffset server;
    private final ZoneId coordinatorZone;
    private final String template;

    Instances(
            Xml dataset, Evaluator values, Map<String, String> properties, ZoneOffset server, ZoneId coordinatorZone) {
        this.dataset = dataset;
        this.values = values;
        this.server = server;
        this.coordinatorZone = coordinatorZone;
        // Oozie reads a template twice, and knows the date only the second time.
        this.template = values.with(name -> FIELDS.containsKey(name)
                        ? Optional.of("${" + name + "}")
                        : Optional.ofNullable(properties.get(name)))
                .text(dataset.at("uri-template").text())
                .trim();
    }

    /** A range comes newest first, and none lies before the initial instance. */
    List<String> paths(Xml event, Optional<Instant> nominal) {
        Optional<Series> series = Series.of(
                dataset.attribute("frequency"),
                dataset.attribute("initial-instance"),
                dataset.attribute("timezone"),
                values);
        Evaluator instance = nominal.flatMap(time -> series.map(
                        own -> values.calling((signature, arguments) -> call(own, time, signature, arguments))))
                .orElse(values);
        List<List<String>> ranges = event.all("start-instance").isEmpty()
                ? event.texts("instance").stream()
                        .map(text -> List.of(instance.text(text).trim()))
                        .toList()
                : List.of(List.of(
                        instance.text(event.at("start-instance").text()).trim(),
                        instance.text(event.at("end-instance").text()).trim()));
        List<String> paths = new ArrayList<>();
        for (List<String> range : ranges) {
            List<Instant> times = range.stream()
                    .flatMap(text -> OozieTimes.parseTime(text).stream())
                    .map(OffsetDateTime::toInstant)
                    .toList();
            if (nominal.isEmpty() || series.isEmpty() || times.size() < range.size()) {
                paths.add((nominal.isPresent() && series.isEmpty() ? unsettled() : String.join(" to ", range)) + " of "
                        + path(Unknown.RUN_TIME::of));
            } else if (!series.get().first().isAfter(nominal.get())) {
                long last = series.get().numberAt(times.get(times.size() - 1));
                long first = Math.max(
                        0,
                        times.size() == 1
                                ? last
                                : series.get().numberAt(times.get(0).minusSeconds(1)) + 1);
                if (last - first > Limits.STEPS) {
                    return List.of(Unknown.FAULT.of("the range has more than " + Limits.STEPS + " instances"));
                }
                for (long number = last; number >= first; number--) {
                    LocalDateTime time = LocalDateTime.ofInstant(series.get().at(number), server);
                    paths.add(path(field -> RunDate.of(FIELDS.get(field)).valueAt(time)));
                }
            }
        }
        return paths;
    }

    /** What has to exist for the instance to be complete. */
    String flag(String path) {
        String flag = dataset.all("done-flag").isEmpty()
                ? "_SUCCESS"
                : values.text(dataset.at("done-flag").text()).trim();
        return flag.isEmpty() || path.startsWith("hcat:") ? path : path + "/" + flag;
    }

    /** Its frequency, initial instance and time zone. */
    String timing() {
        return Stream.of("frequency", "initial-instance", "timezone")
                .map(key -> values.text(dataset.attribute(key)))
                .collect(joining(", "));
    }

    private String unsettled() {
        return Unknown.MISSING.in(timing()).stream()
                .findFirst()
                .map(Unknown.MISSING::of)
                .orElseGet(() -> Unknown.RUN_TIME.of("an instance by " + timing()));
    }

    private String path(UnaryOperator<String> field) {
        return values.with(name -> Optional.of(name).filter(FIELDS::containsKey).map(field))
                .text(template);
    }

    private Optional<Object> call(Series series, Instant nominal, String signature, List<String> arguments) {
        ZoneId zone = series.zone().toZoneId();
        IntSupplier offset = () -> TimeFunctions.whole(arguments.get(0));
        Supplier<LocalDate> day =
                () -> Series.shifted(nominal, series.zone(), series.unit(), series.amount() * offset.getAsInt())
                        .atZone(zone)
                        .toLocalDate();
        Function<Instant, String> text = time -> OozieTimes.time(time, server);
        return Optional.ofNullable(
                switch (signature) {
                    case "coord:current/1" -> text.apply(series.at(series.numberAt(nominal) + offset.getAsInt()));
                    case "coord:offset/2" ->
                        text.apply(Series.shifted(
                                series.at(series.numberAt(nominal)),
                                series.zone(),
                                TimeFunctions.unit(arguments.get(1)),
                                offset.getAsInt()));
                    case "coord:absolute/1" -> arguments.get(0);
                    case "coord:endOfDays/1" ->
                        text.apply(Series.endOf(nominal.atZone(zone), Calendar.DATE, offset.getAsInt()));
                    case "coord:endOfMonths/1" ->
                        text.apply(Series.endOf(nominal.atZone(zone), Calendar.MONTH, offset.getAsInt()));
                    case "coord:tzOffset/0" ->
                        (nominal.atZone(zone).getOffset().getTotalSeconds()
                                        - nominal.atZone(coordinatorZone)
                                                .getOffset()
                                                .getTotalSeconds())
                                / 60L;
                    case "coord:hoursInDay/1" ->
                        Duration.between(
                                        day.get().atStartOfDay(zone),
                                        day.get().plusDays(1).atStartOfDay(zone))
                                .toHours();
                    case "coord:daysInMonth/1" -> day.get().lengthOfMonth();
                    default -> null;
                });
    }
}
