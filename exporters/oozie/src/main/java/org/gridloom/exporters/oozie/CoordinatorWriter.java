package org.gridloom.exporters.oozie;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.UnaryOperator;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Origin;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.RunDate;

/** Writes a schedule as a coordinator that hands its workflow the business date. */
final class CoordinatorWriter {
    private static final Instant NEVER = Instant.parse("2100-01-01T00:00:00Z");
    private static final int SHORTEST_MINUTES = 5;

    private final Application application;
    private final ResolvedSchedule schedule;
    private final Address address;
    private final ZoneOffset server;
    private final Problems report;

    /** The address is that of the design's schedule, of which this may be one part. */
    CoordinatorWriter(Application application, ResolvedSchedule schedule, Address address, ZoneOffset server) {
        this.application = application;
        this.schedule = schedule;
        this.address = address;
        this.server = server;
        this.report = application.report();
    }

    static String zoneName(ZoneId zone) {
        return zone.normalized().equals(ZoneOffset.UTC)
                ? "UTC"
                : TimeZone.getTimeZone(zone).getID();
    }

    static String businessDate(RunDate date, ZoneId zone, ZoneOffset server) {
        String time = zone.normalized().equals(server)
                ? "coord:nominalTime()"
                : "coord:dateTzOffset(coord:nominalTime(), " + El.string(zoneName(zone)) + ")";
        for (Interval shift : date.shifts()) {
            time = "coord:dateOffset(" + time + ", " + shift.amount() + ", '" + shift.unit() + "')";
        }
        return "coord:formatTime(" + time + ", " + El.string(date.pattern()) + ")";
    }

    /** The expression for one of Gridloom's own placeholders. */
    static Optional<String> placeholder(Piece piece, ZoneId zone, ZoneOffset server) {
        return piece instanceof RunDate date
                ? Optional.of(businessDate(date, zone, server))
                : piece instanceof Piece.Secret secret
                        ? Optional.of(new Needs().secret(secret.name()))
                        : Optional.empty();
    }

    static Xml controls(String timeout, String concurrency, CoordinatorSettings settings, UnaryOperator<String> text) {
        return new Xml("controls")
                .addUnlessEmpty("timeout", timeout)
                .addUnlessEmpty("concurrency", concurrency)
                .addUnlessEmpty("execution", text.apply(settings.execution()))
                .addUnlessEmpty("throttle", text.apply(settings.throttle()));
    }

    void write(String folder, String name, Map<String, String> parameters) {
        if (schedule.start().isEmpty()) {
            report.error(address.at("start"), "Oozie needs the time from which it runs", "give it a start");
        }
        if (!schedule.triggers().isEmpty()) {
            report.error(
                    address.at("waits-for"), "Oozie cannot wait for Azkaban's triggers", "read a view in their place");
        }
        ResolvedProject design = application.design();
        WrittenWorkflow workflow = application.workflows().get(schedule.workflow());
        CoordinatorSettings settings = schedule.oozie();
        ZonedDateTime start = schedule.start().orElse(NEVER.atZone(schedule.zone()));
        UnaryOperator<String> expression =
                text -> El.spliced(text, piece -> placeholder(piece, schedule.zone(), server));
        Map<String, String> configuration = new LinkedHashMap<>();
        workflow.needs()
                .dates()
                .forEach((property, date) ->
                        configuration.put(property, El.wrap(businessDate(date, schedule.zone(), server))));
        parameters.forEach((key, value) -> configuration.put(El.literal(key), value(value)));
        Datasets datasets = new Datasets(schedule, start, server, report);
        design.awaitedBy(schedule.workflow())
                .forEach(use -> datasets.await(use, design.views().get(use.view())));
        Map<String, String> sla = settings.sla().isEmpty()
                ? Map.of()
                : Ordered.merged(Map.of("nominal-time", "${coord:nominalTime()}"), settings.sla());
        Xml app = new Xml("coordinator-app")
                .attribute("xmlns", OozieVersion.namespace("coordinator", "0.4"))
                .attribute("name", name)
                .attribute("frequency", frequency())
                .attribute("start", OozieTimes.time(start.toInstant(), server))
                .attribute(
                        "end",
                        OozieTimes.time(
                                schedule.end().map(ZonedDateTime::toInstant).orElse(NEVER), server))
                .attribute("timezone", zoneName(schedule.zone()))
                .addUnlessEmpty(WorkflowFrame.parameters(
                        settings.declared().defaults(), settings.declared().required()))
                .addUnlessEmpty(controls(
                        schedule.timeout()
                                .map(timeout -> Long.toString(timeout.roughMinutes()))
                                .orElse(""),
                        schedule.concurrency().isPresent()
                                ? Integer.toString(schedule.concurrency().getAsInt())
                                : "",
                        settings,
                        expression))
                .addUnlessEmpty(datasets.declarations())
                .addUnlessEmpty(datasets.inputEvents())
                .add(Slas.addTo(
                        new Xml("action")
                                .add(new Xml("workflow")
                                        .add("app-path", El.wrap(Needs.APP_ROOT) + "/" + workflow.path())
                                        .addUnlessEmpty(Xml.properties("configuration", configuration))),
                        sla,
                        expression));
        application.add(
                folder + "/coordinator.xml",
                new Document(app, address, Origin.NONE, Map.of(), !settings.equals(CoordinatorSettings.NONE)),
                Map.of());
    }

    private String frequency() {
        if (schedule.frequency() instanceof ResolvedSchedule.Every every) {
            if (every.interval().roughMinutes() < SHORTEST_MINUTES) {
                report.error(
                        address.at("every"),
                        "Oozie runs a schedule at most every " + SHORTEST_MINUTES + " minutes",
                        "choose a longer time");
            }
            return OozieTimes.frequency(every.interval());
        }
        Optional<String> cron =
                ((ResolvedSchedule.Cron) schedule.frequency()).expression().fiveFields();
        if (cron.isEmpty()) {
            report.error(address.at("cron"), "Oozie's cron has no year", "use a start and an end");
        }
        return cron.orElse("");
    }

    private String value(String value) {
        if (!Xml.canHold(value)) {
            report.error(address, "a parameter holds a control character, which XML cannot", "remove it");
        }
        return El.of(
                value,
                piece -> piece instanceof Piece.Foreign foreign
                        ? (foreign.isVariable()
                                ? Optional.of(El.property(foreign.expression(), "coord:conf"))
                                : Optional.of(foreign.expression()).filter(any -> foreign.isOozieCall()))
                        : placeholder(piece, schedule.zone(), server));
    }
}
