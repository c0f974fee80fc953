package org.gridloom.exporters.oozie;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.RunDate;

/** Writes a schedule as a coordinator that hands its workflow the business date. */
final class CoordinatorWriter {
    private static final Instant NEVER = Instant.parse("2100-01-01T00:00:00Z");

    private static final int SHORTEST_MINUTES = 5;

    private final ResolvedProject design;
    private final ResolvedSchedule schedule;
    private final Problems report;

    CoordinatorWriter(ResolvedProject design, ResolvedSchedule schedule, Problems report) {
        this.design = design;
        this.schedule = schedule;
        this.report = report;
    }

    static String time(Instant instant) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm'Z'", Locale.ROOT)
                .withZone(ZoneOffset.UTC)
                .format(instant);
    }

    static String frequency(Interval interval) {
        return El.wrap("coord:" + Words.of(interval.unit()) + "s(" + interval.amount() + ")");
    }

    String write(String name, OozieWorkflow workflow, Map<String, String> parameters) {
        if (schedule.start().isEmpty()) {
            report.error(schedule.address().at("start"), "Oozie needs the time from which it runs", "give it a start");
        }
        if (!schedule.triggers().isEmpty()) {
            report.error(
                    schedule.address().at("waits-for"),
                    "Oozie cannot wait for Azkaban's triggers",
                    "read a view in their place");
        }
        ZonedDateTime start = schedule.start().orElse(NEVER.atZone(schedule.zone()));
        Xml controls = new Xml("controls");
        schedule.timeout().ifPresent(timeout -> controls.add("timeout", Long.toString(timeout.roughMinutes())));
        schedule.concurrency().ifPresent(runs -> controls.add("concurrency", Integer.toString(runs)));
        Map<String, String> configuration = new LinkedHashMap<>();
        workflow.needs().dates().forEach((property, date) -> configuration.put(property, El.wrap(businessDate(date))));
        parameters.forEach((key, value) -> configuration.put(El.literal(key), value(value)));
        Datasets datasets = new Datasets(schedule, start, report);
        design.awaitedBy(schedule.workflow())
                .forEach(use -> datasets.await(use, design.views().get(use.view())));
        return new Xml("coordinator-app")
                .attribute("xmlns", "uri:oozie:coordinator:0.4")
                .attribute("name", name)
                .attribute("frequency", frequency())
                .attribute("start", time(start.toInstant()))
                .attribute(
                        "end", time(schedule.end().map(ZonedDateTime::toInstant).orElse(NEVER)))
                .attribute("timezone", zone())
                .addUnlessEmpty(controls)
                .addUnlessEmpty(datasets.declarations())
                .addUnlessEmpty(datasets.inputEvents())
                .add(new Xml("action")
                        .add(new Xml("workflow")
                                .add("app-path", El.wrap(Needs.APP_ROOT) + "/" + workflow.folder())
                                .addUnlessEmpty(Xml.properties("configuration", configuration))))
                .document();
    }

    private String zone() {
        return schedule.isUtc() ? "UTC" : TimeZone.getTimeZone(schedule.zone()).getID();
    }

    private String frequency() {
        if (schedule.frequency() instanceof ResolvedSchedule.Every every) {
            if (every.interval().roughMinutes() < SHORTEST_MINUTES) {
                report.error(
                        schedule.address().at("every"),
                        "Oozie runs a schedule at most every " + SHORTEST_MINUTES + " minutes",
                        "choose a longer time");
            }
            return frequency(every.interval());
        }
        if (!schedule.isUtc()) {
            report.error(
                    schedule.address().at("cron"),
                    "Oozie reads cron hours in UTC, whatever the time zone",
                    "use 'every' with a start time, which keeps local time, or time zone UTC");
        }
        Optional<String> cron =
                ((ResolvedSchedule.Cron) schedule.frequency()).expression().fiveFields();
        if (cron.isEmpty()) {
            report.error(schedule.address().at("cron"), "Oozie's cron has no year", "use a start and an end");
        }
        return cron.orElse("");
    }

    private String businessDate(RunDate date) {
        String time = schedule.isUtc()
                ? "coord:nominalTime()"
                : "coord:dateTzOffset(coord:nominalTime(), " + El.string(zone()) + ")";
        for (Interval shift : date.shifts()) {
            time = "coord:dateOffset(" + time + ", " + shift.amount() + ", '" + shift.unit() + "')";
        }
        return "coord:formatTime(" + time + ", " + El.string(date.pattern()) + ")";
    }

    private String value(String value) {
        if (!Xml.canHold(value)) {
            report.error(schedule.address(), "a parameter holds a control character, which XML cannot", "remove it");
        }
        return El.of(value, piece -> {
            if (piece instanceof RunDate date) {
                return Optional.of(businessDate(date));
            }
            if (piece instanceof Piece.Secret secret) {
                return Optional.of(new Needs().secret(secret.name()));
            }
            if (piece instanceof Piece.Foreign foreign && foreign.isVariable()) {
                return Optional.of(El.property(foreign.expression(), "coord:conf"));
            }
            return piece instanceof Piece.Foreign call && call.isOozieCall()
                    ? Optional.of(call.expression())
                    : Optional.empty();
        });
    }
}
