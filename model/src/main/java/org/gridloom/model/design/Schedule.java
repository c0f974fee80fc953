package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Runs a workflow again and again. Its values are text, so that each may be a definition.
 *
 * @param every a fixed frequency such as {@code 1 day}; the alternative to {@code cron}
 * @param start the first run, as local time in {@code timeZone}
 * @param timeout how long a run waits for its views
 */
@RecordBuilder
public record Schedule(
        String name,
        String workflow,
        String every,
        String cron,
        String timeZone,
        String start,
        String end,
        String concurrency,
        String timeout,
        Map<String, String> parameters,
        ByName<Trigger> triggers,
        CoordinatorSettings oozie)
        implements Named, ScheduleBuilder.With {

    public Schedule {
        parameters = Ordered.copyOf(parameters);
    }

    public static Schedule of(String name, String workflow) {
        return new Schedule(
                name, workflow, "", "", "", "", "", "", "", Map.of(), ByName.empty(), CoordinatorSettings.NONE);
    }

    public Schedule withTexts(UnaryOperator<String> change) {
        return new Schedule(
                name,
                workflow,
                change.apply(every),
                change.apply(cron),
                change.apply(timeZone),
                change.apply(start),
                change.apply(end),
                change.apply(concurrency),
                change.apply(timeout),
                Ordered.mapValues(parameters, change),
                triggers.map(trigger -> trigger.withParameters(Ordered.mapValues(trigger.parameters(), change))),
                oozie.withTexts(change));
    }
}
