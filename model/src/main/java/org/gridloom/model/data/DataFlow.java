package org.gridloom.model.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.pcollections.HashTreePMap;

/** Which of a project's workflows write and read which views. */
public final class DataFlow {
    private DataFlow() {}

    /** A workflow to draw: a child step for each workflow that uses a view, itself or through its imported coordinator, and every view. */
    public static Workflow of(Project project) {
        List<Step> steps = new ArrayList<>();
        Map<String, List<CoordinatorSettings>> byWorkflow = project.schedules().stream()
                .collect(Collectors.groupingBy(
                        Schedule::workflow, Collectors.mapping(Schedule::oozie, Collectors.toList())));
        for (Workflow workflow : project.workflows()) {
            List<CoordinatorSettings> coordinators = byWorkflow.getOrDefault(workflow.name(), List.of());
            BiFunction<Function<Step, List<ViewUse>>, Function<CoordinatorSettings, ByName<DataEvent>>, List<ViewUse>>
                    uses = (ofStep, ofCoordinator) -> Stream.concat(
                            workflow.steps().stream().flatMap(step -> ofStep.apply(step).stream()),
                            coordinators.stream()
                                    .flatMap(settings -> ofCoordinator.apply(settings).stream())
                                    .flatMap(event -> viewsOf(event, project))
                                    .map(ViewUse::current))
                    .filter(use -> project.views().has(use.view()))
                    .distinct()
                    .toList();
            List<ViewUse> writes = uses.apply(Step::writes, CoordinatorSettings::outputs);
            // What it passes between its own steps is its output alone.
            List<ViewUse> reads = uses.apply(Step::reads, CoordinatorSettings::inputs).stream()
                    .filter(Predicate.not(Set.copyOf(writes)::contains))
                    .toList();
            if (!reads.isEmpty() || !writes.isEmpty()) {
                steps.add(Step.of(workflow.name(), Action.Child.of(workflow.name()))
                        .withReads(reads)
                        .withWrites(writes));
            }
        }
        return Workflow.named("")
                .withSteps(ByName.of(steps))
                .withPositions(HashTreePMap.from(project.views().stream()
                        .collect(Collectors.toMap(view -> NodeId.view(view.name()), view -> new Point(0, 0)))));
    }

    /** A dataset that is named with a variable may be any that fits. */
    private static Stream<String> viewsOf(DataEvent event, Project project) {
        if (!event.view().isEmpty()) {
            return Stream.of(event.view());
        }
        String pattern = Placeholders.rewrite(
                event.dataset(),
                piece -> piece instanceof Piece.Literal ? Pattern.quote(piece.plain()) : "[A-Za-z0-9]+");
        return project.views().stream()
                .filter(view -> view.oozie().origin().isImported()
                        && Placeholders.mayHaveAny(event.dataset())
                        && view.oozie().origin().nameOr(view.name()).matches(pattern))
                .map(View::name);
    }
}
