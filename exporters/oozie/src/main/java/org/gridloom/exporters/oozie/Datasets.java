package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.UriTemplates;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;

/**
 * The datasets that a coordinator waits for. Oozie names an instance by its time on the server, whereas a view's is named
 * by the local business date, so each dataset is lined up with the schedule's runs.
 */
final class Datasets {

    private static final int RUNS_COMPARED = 800;

    private final ResolvedSchedule schedule;
    private final ZonedDateTime start;
    private final ZoneOffset server;
    private final Problems report;
    private final Xml declarations = new Xml("datasets");
    private final Xml inputEvents = new Xml("input-events");
    private final Set<String> names = new HashSet<>();

    /** Instances start {@code hours} after their named time, and the run's own is {@code shift} instances from the current one. */
    private record Alignment(int hours, long shift) {}

    Datasets(ResolvedSchedule schedule, ZonedDateTime start, ZoneOffset server, Problems report) {
        this.server = server;
        this.start = start;
        this.schedule = schedule;
        this.report = report;
    }

    Xml declarations() {
        return declarations;
    }

    Xml inputEvents() {
        return inputEvents;
    }

    void await(ViewUse use, ResolvedView view) {
        Address address = Address.of(Address.Kind.VIEW, view.name());
        Interval frequency = view.frequency().orElse(new Interval(1, Interval.Unit.DAY));
        Interval.Unit unit = frequency.unit();
        String template = (view.location().startsWith("/") ? El.wrap(Needs.NAME_NODE) : "")
                + UriTemplates.of(view.location(), El::literal, address, report);
        if (Stream.of(Interval.Unit.values())
                .anyMatch(finer -> finer.compareTo(unit) < 0 && template.contains("{" + finer.name()))) {
            report.error(
                    address.at("frequency"),
                    "its location names a finer time than its frequency, so Oozie would wait for another path",
                    "change the frequency or the location");
        }
        Optional<Alignment> alignment = IntStream.range(0, unit.compareTo(Interval.Unit.DAY) < 0 ? 1 : 24)
                .mapToObj(hours -> align(unit, hours))
                .flatMap(Optional::stream)
                .findFirst();
        boolean followsClock = alignment.isEmpty()
                && unit == Interval.Unit.HOUR
                && (start.getOffset().getTotalSeconds() - server.getTotalSeconds()) % 3600 == 0;
        if (alignment.isEmpty() && !followsClock && view.frequency().isPresent()) {
            report.error(
                    address,
                    "Oozie cannot tell which of its instances schedule '" + schedule.name()
                            + "' needs, since it counts them in " + CoordinatorWriter.zoneName(server),
                    "give the schedule that time zone");
        }
        Alignment aligned = alignment.orElse(new Alignment(0, 0));
        LongFunction<String> instance =
                offset -> El.wrap("coord:current(" + (aligned.shift() + offset * frequency.amount())
                        + (followsClock ? " - coord:tzOffset() / 60" : "") + ")");
        // Oozie silently skips instances before the initial one, so it lies well before the earliest that is needed.
        LocalDateTime initial = floor(onServer(start).minusDays(2), unit)
                .plus(Math.min(0L, (long) use.first() * frequency.amount()) - 1, unit.chronoUnit())
                .plusHours(aligned.hours());
        String name = Names.unused(use.view(), taken -> !names.add(taken));
        declarations.add(new Xml("dataset")
                .attribute("name", name)
                .attribute("frequency", OozieTimes.frequency(new Interval(1, unit)))
                .attribute("initial-instance", OozieTimes.time(initial.toInstant(server), server))
                .attribute("timezone", CoordinatorWriter.zoneName(server))
                .add("uri-template", template)
                .add("done-flag", El.literal(view.doneFlag().orElse(""))));
        Xml input = new Xml("data-in").attribute("name", name).attribute("dataset", name);
        if (use.first() < use.last() && frequency.amount() == 1) {
            input.add("start-instance", instance.apply(use.first())).add("end-instance", instance.apply(use.last()));
        } else {
            input.addEach(
                    "instance",
                    LongStream.rangeClosed(use.first(), use.last())
                            .mapToObj(instance)
                            .toList());
        }
        inputEvents.add(input);
    }

    /** The alignment, if one shift holds for every run in summer and winter. */
    private Optional<Alignment> align(Interval.Unit unit, int hours) {
        Set<Long> shifts = runs().map(run -> unit.chronoUnit()
                        .between(floor(onServer(run).minusHours(hours), unit), floor(run.toLocalDateTime(), unit)))
                .collect(toSet());
        return shifts.size() == 1
                ? Optional.of(new Alignment(hours, shifts.iterator().next()))
                : Optional.empty();
    }

    private Stream<ZonedDateTime> runs() {
        if (!(schedule.frequency() instanceof ResolvedSchedule.Every every)) {
            return Stream.of(0, 6)
                    .flatMap(months -> schedule.withEnd(Optional.empty())
                            .runsFrom(start.plusMonths(months).toInstant())
                            .limit(RUNS_COMPARED / 8));
        }
        Interval interval = every.interval();
        return Stream.of(0, 6)
                .flatMap(months -> IntStream.range(0, RUNS_COMPARED)
                        .mapToObj(run -> start.plusMonths(months)
                                .plus(
                                        (long) run * interval.amount(),
                                        interval.unit().chronoUnit())));
    }

    private LocalDateTime onServer(ZonedDateTime time) {
        return LocalDateTime.ofInstant(time.toInstant(), server);
    }

    private static LocalDateTime floor(LocalDateTime time, Interval.Unit unit) {
        return unit == Interval.Unit.MONTH
                ? time.toLocalDate().withDayOfMonth(1).atStartOfDay()
                : time.truncatedTo(unit.chronoUnit());
    }
}
