package org.gridloom.model.resolve;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/**
 * When a schedule runs, found without resolving the whole design.
 *
 * @param server the offset in which the grid's Oozie counts time
 */
public record Timetable(ResolvedSchedule schedule, ZoneOffset server) {
    /** None while the schedule has errors, or depends on values that are given only when it is submitted. */
    public static Optional<Timetable> of(Project project, GridChoice choice, Schedule schedule) {
        Definitions definitions = Definitions.of(project, choice);
        Optional<ZoneOffset> server = OozieTimes.parseServerZone(definitions
                .fill(project.allGrids().find(choice.grid()).map(Grid::timeZone).orElse(""))
                .text());
        Problems problems = new Problems();
        Schedule timing = schedule.withParameters(Map.of())
                .withOozie(CoordinatorSettings.NONE)
                .withTriggers(ByName.empty())
                .withTimeout("")
                .withConcurrency("");
        return server.flatMap(offset -> new ScheduleResolver(
                        schedule.oozie().origin().isImported()
                                ? translated(withVariables(timing, variables(project, schedule), definitions), offset)
                                : timing,
                        new Values(definitions, problems),
                        problems)
                .resolve()
                .filter(any -> !problems.hasErrors())
                .map(resolved -> new Timetable(resolved, offset)));
    }

    /** The times of a coordinator whose attributes hold no variables any more. */
    public static Optional<ResolvedSchedule> ofCoordinator(
            String frequency, String start, String end, String zone, ZoneOffset server) {
        Problems problems = new Problems();
        return new ScheduleResolver(
                        translated(
                                Schedule.of("", "")
                                        .with()
                                        .every(frequency)
                                        .start(start)
                                        .end(end)
                                        .timeZone(zone)
                                        .build(),
                                server),
                        new Values(Definitions.of(Project.named(""), GridChoice.DEFAULTS), problems),
                        problems)
                .resolve()
                .filter(any -> !problems.hasErrors());
    }

    /** Its defaults, and over them the start files in its folder. */
    private static Map<String, String> variables(Project project, Schedule schedule) {
        String file = schedule.oozie().origin().file();
        return project.propertyFiles().stream()
                .filter(start ->
                        start.startsOozie() && RelativePath.parent(start.name()).equals(RelativePath.parent(file)))
                .map(start -> start.properties().plain())
                .sorted(Comparator.comparing(values -> values.getOrDefault("oozie.coord.application.path", "")
                        .endsWith("/" + RelativePath.fileName(file))))
                .reduce(schedule.oozie().declared().defaults(), Ordered::merged);
    }

    private static Schedule withVariables(Schedule schedule, Map<String, String> variables, Definitions definitions) {
        return schedule.withTexts(text -> definitions
                .fill(Placeholders.rewrite(
                        text,
                        piece -> piece instanceof Piece.Foreign variable
                                ? variables.getOrDefault(variable.expression(), piece.source())
                                : piece.source()))
                .text()
                .strip());
    }

    /** Oozie's cron counts hours in the server's offset, and weekdays as Quartz does. */
    private static Schedule translated(Schedule schedule, ZoneOffset server) {
        String often = schedule.every() + schedule.cron();
        String[] cron = often.split("\\s+", -1);
        boolean isCron = cron.length == 5;
        ZoneId zone =
                isCron ? server : OozieTimes.parseZone(schedule.timeZone()).orElse(server);
        UnaryOperator<String> local = text -> OozieTimes.parseTime(text)
                .map(time -> time.atZoneSameInstant(zone).toLocalDateTime().toString())
                .orElse(text);
        return schedule.with()
                .timeZone(zone.getId())
                .start(local.apply(schedule.start()))
                .end(local.apply(schedule.end()))
                .every(
                        isCron
                                ? ""
                                : often.matches("\\d+")
                                        ? often + " minutes"
                                        : OozieTimes.parseFrequency(often)
                                                .map(Interval::text)
                                                .orElse(often))
                .cron(
                        !isCron
                                ? ""
                                : String.join(
                                        " ",
                                        "0",
                                        cron[0],
                                        cron[1],
                                        cron[4].equals("*") ? cron[2] : cron[2].replace('*', '?'),
                                        cron[3],
                                        cron[4].equals("*") ? "?" : cron[4]))
                .build();
    }
}
