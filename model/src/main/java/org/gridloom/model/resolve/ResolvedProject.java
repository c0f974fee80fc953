package org.gridloom.model.resolve;

import static java.util.stream.Collectors.toSet;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.pcollections.PSortedMap;

/**
 * A design as it stands on one grid, which is all that an exporter sees. Inheritance, templates,
 * definitions and views are worked out. Values still hold run dates, secrets and the scheduler's own variables.
 *
 * @param workflows by id, children before their parents
 * @param roots the ids of the workflows that run by themselves
 * @param schedules all but those imported from Oozie
 */
@RecordBuilder
public record ResolvedProject(
        String name,
        Grid grid,
        Map<String, ResolvedWorkflow> workflows,
        List<String> roots,
        List<ResolvedSchedule> schedules,
        List<Bundle> bundles,
        Map<String, ResolvedView> views,
        PropertyFiles propertyFiles,
        PSortedMap<String, FileContent> files,
        ImportedParts imported,
        boolean importedFromOozie,
        Sources sources)
        implements ResolvedProjectBuilder.With {

    public ResolvedWorkflow workflow(String id) {
        return Objects.requireNonNull(workflows.get(id), id);
    }

    /** The workflow and every one that it runs, at any depth, each once. */
    public List<ResolvedWorkflow> withChildren(String id) {
        List<ResolvedWorkflow> reached = new ArrayList<>(List.of(workflow(id)));
        Set<String> seen = new HashSet<>(Set.of(id));
        for (int next = 0; next < reached.size(); next++) {
            for (ResolvedStep step : reached.get(next).steps()) {
                if (step.work() instanceof Work.Child child && seen.add(child.workflow())) {
                    reached.add(workflow(child.workflow()));
                }
            }
        }
        return reached;
    }

    /** The design with one root, what that may run, and no schedules. */
    public ResolvedProject only(String root) {
        Map<String, ResolvedWorkflow> kept = new LinkedHashMap<>(workflows);
        // An imported workflow can reach others by their paths alone.
        if (!workflow(root).isImportedFromOozie()) {
            kept.keySet()
                    .retainAll(withChildren(root).stream()
                            .map(ResolvedWorkflow::id)
                            .collect(toSet()));
        }
        return with().workflows(kept)
                .roots(List.of(root))
                .schedules(List.of())
                .bundles(List.of())
                .imported(new ImportedParts(ByName.empty(), ByName.empty(), imported.startFiles()))
                .build();
    }

    /** The instances that the workflow reads and does not write itself, so a scheduled run must wait for them. */
    public List<ViewUse> awaitedBy(String id) {
        List<ViewUse> written = uses(id, ResolvedStep::writes);
        return uses(id, ResolvedStep::reads).stream()
                .flatMap(read -> read.without(written).stream())
                .filter(read -> views.get(read.view()).storage() == View.Storage.FILES)
                .distinct()
                .toList();
    }

    public List<ViewUse> writtenBy(String id) {
        return uses(id, ResolvedStep::writes);
    }

    private List<ViewUse> uses(String id, Function<ResolvedStep, List<ViewUse>> side) {
        return withChildren(id).stream()
                .flatMap(workflow -> workflow.steps().stream())
                .flatMap(step -> side.apply(step).stream())
                .distinct()
                .toList();
    }
}
