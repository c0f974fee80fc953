package org.gridloom.exporters.azkaban;

import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.text.Interval;

/** A schedule as an Azkaban flow trigger. */
public record FlowTrigger(ResolvedSchedule schedule, String cron, OptionalLong maxWaitMinutes) {
    /** The trigger of each root that has a schedule. */
    public static Map<String, FlowTrigger> byRoot(ResolvedProject design, Problems report) {
        design.bundles().stream()
                .filter(bundle -> bundle.members().stream()
                        .anyMatch(member -> !member.parameters().isEmpty()))
                .forEach(bundle -> report.error(
                        Address.of(Address.Kind.BUNDLE, bundle.name()),
                        "Azkaban has no bundles, so their parameters would be lost",
                        "give each use a copy of the workflow and a schedule"));
        Map<String, FlowTrigger> triggers = new HashMap<>();
        for (ResolvedSchedule schedule : design.schedules()) {
            FlowTrigger first = triggers.get(schedule.workflow());
            if (first == null) {
                triggers.put(schedule.workflow(), of(schedule, design, report));
            } else {
                report.error(
                        schedule.address(),
                        "an Azkaban flow has one trigger, and schedule '"
                                + first.schedule().name() + "' is that",
                        "give this schedule a copy of the workflow");
            }
        }
        return triggers;
    }

    public static FlowTrigger of(ResolvedSchedule schedule, ResolvedProject design, Problems report) {
        boolean awaitsViews = !design.awaitedBy(schedule.workflow()).isEmpty();
        Optional<String> cron = schedule.frequency() instanceof ResolvedSchedule.Cron given
                ? given.expression().quartz()
                : quartz(
                        ((ResolvedSchedule.Every) schedule.frequency()).interval(),
                        schedule.start().orElseThrow());
        if (cron.isEmpty()) {
            report.error(
                    schedule.address(),
                    "Azkaban's cron cannot say when this schedule runs",
                    "use a frequency that divides an hour, a day or a year, or name either days or weekdays");
        }
        if (schedule.start().isPresent() || schedule.end().isPresent() || !schedule.isUtc()) {
            report.warning(
                    schedule.address(),
                    "an Azkaban trigger has no start, end or time zone",
                    "it runs from the upload on, so the server's clock must be in " + schedule.zone());
        }
        boolean pointless = schedule.triggers().isEmpty() && schedule.timeout().isPresent();
        if (pointless && !awaitsViews) {
            report.warning(
                    schedule.address().at("timeout"), "it has a timeout, but waits for nothing", "remove the timeout");
        }
        return new FlowTrigger(
                schedule,
                cron.orElse(""),
                schedule.timeout().filter(any -> !(pointless && awaitsViews)).stream()
                        .mapToLong(Interval::roughMinutes)
                        .findFirst());
    }

    private static Optional<String> quartz(Interval every, ZonedDateTime start) {
        int amount = every.amount();
        String time = "0 " + start.getMinute() + " " + start.getHour() + " ";
        return switch (every.unit()) {
            case MINUTE ->
                amount % 60 == 0
                        ? quartz(new Interval(amount / 60, Interval.Unit.HOUR), start)
                        : Optional.of("0 " + start.getMinute() % amount + "/" + amount + " * * * ?")
                                .filter(any -> 60 % amount == 0);
            case HOUR ->
                amount % 24 == 0
                        ? quartz(new Interval(amount / 24, Interval.Unit.DAY), start)
                        : Optional.of("0 " + start.getMinute() + " " + start.getHour() % amount + "/" + amount
                                        + " * * ?")
                                .filter(any -> 24 % amount == 0);
            case DAY ->
                amount == 1
                        ? Optional.of(time + "* * ?")
                        : Optional.of(time + "? * "
                                        + start.getDayOfWeek().name().substring(0, 3))
                                .filter(any -> amount == 7);
            case MONTH ->
                Optional.of(time + start.getDayOfMonth() + " " + ((start.getMonthValue() - 1) % amount + 1) + "/"
                                + amount + " ?")
                        .filter(any -> 12 % amount == 0 && start.getDayOfMonth() <= 28);
        };
    }
}
