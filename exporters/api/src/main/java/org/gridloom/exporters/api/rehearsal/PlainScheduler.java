package org.gridloom.exporters.api.rehearsal;

import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Placeholders;

/**
 * Gives each job its properties with the variables among them filled in, which is how Azkaban runs it.
 *
 * @param parameters given when it is submitted
 */
public record PlainScheduler(ResolvedProject design, Map<String, String> parameters) implements Scheduler {
    @Override
    public String name() {
        return "Azkaban";
    }

    @Override
    public List<Start> starts() {
        return Start.allOf(design);
    }

    @Override
    public Opening open(Start start, Optional<LocalDateTime> businessDate) {
        Optional<ResolvedSchedule> schedule = design.schedules().stream()
                .filter(own -> own.name().equals(start.schedule()))
                .findFirst();
        List<Fact> facts = new ArrayList<>();
        Optional<LocalDateTime> date =
                businessDate.map(asked -> schedule.flatMap(own -> RunFinder.of(own, asked.atZone(own.zone()), facts))
                        .map(ZonedDateTime::toLocalDateTime)
                        .orElse(asked));
        date.ifPresent(any -> facts.add(Fact.Kind.NOTE.of(
                "it is taken to start at its business date, which gives azkaban.flow.start.year to .minute")));
        schedule.ifPresent(own -> {
            Flat.of(own.withParameters(start.parameters()))
                    .forEach((name, value) -> facts.add(Fact.Kind.DETAIL.of(name, value)));
            for (ViewUse use : design.awaitedBy(own.workflow())) {
                ResolvedView view = design.views().get(use.view());
                facts.add(Fact.Kind.DETAIL.of(
                        "awaits " + use.text(),
                        view.flags(ViewUse.current(use.view())).get(0)));
                date.ifPresent(day ->
                        view.flags(use).forEach(flag -> facts.add(Fact.Kind.AWAITS.of(Placeholders.at(flag, day)))));
            }
        });
        return new Opening(
                date,
                facts,
                Optional.ofNullable(design.workflows().get(start.workflow()))
                        .map(workflow -> new PlainStage(
                                design, workflow, Ordered.merged(start.parameters(), parameters), date)));
    }
}
