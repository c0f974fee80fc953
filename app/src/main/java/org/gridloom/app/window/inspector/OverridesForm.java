package org.gridloom.app.window.inspector;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;

/**
 * What one use of a workflow changes about its steps, at any depth.
 *
 * @param workflows the workflows that are used, by how the paths of their steps start
 */
record OverridesForm(
        Form form,
        Lens<Map<String, Overlay>> overrides,
        Function<Project, Map<String, Workflow>> workflows,
        ScriptFiles scripts) {
    /** Children that share children multiply the paths. */
    private static final int MOST_PATHS = 20_000;

    private record Placed(Step step, String workflow) {}

    void build() {
        form.section("Overrides", !overrides.get(form.project()).isEmpty());
        form.sections(project -> overrides.get(project).keySet(), this::override);
        form.choice(
                "Override a step",
                "Changes it for this use alone.",
                project -> List.copyOf(steps(project).keySet()),
                path -> path,
                overrides.at(
                        all -> "",
                        (all, path) -> path.isEmpty() || all.containsKey(path)
                                ? all
                                : Ordered.with(all, path, Overlay.NOTHING)));
    }

    private void override(Form part, String path) {
        Lens<Overlay> overlay = overrides.at(all -> all.get(path), (all, changed) -> Ordered.with(all, path, changed));
        part.choice(
                "Runs",
                "",
                project -> List.of(Optional.<Boolean>empty(), Optional.of(false), Optional.of(true)),
                disabled -> disabled.map(off -> off ? "No" : "Yes").orElse("As in the original"),
                overlay.at(Overlay::disabled, Overlay::withDisabled));
        Lens<Optional<List<String>>> after = overlay.at(Overlay::after, Overlay::withAfter);
        part.flag(
                "Replace its links",
                after.at(Optional::isPresent, (old, replace) -> replace ? Optional.of(List.of()) : Optional.empty()));
        part.names(
                "After",
                "The steps that it waits for instead; none, if empty.",
                after.at(old -> old.orElse(List.of()), (old, steps) -> Optional.of(steps)));
        Placed target = steps(form.project()).get(path);
        if (target != null && target.step().action() instanceof Job job) {
            new JobForm(part, overlay.at(Overlay::job, Overlay::withJob), target.step()::folder, scripts)
                    .settings(Catalogue.typeOf(job, target.workflow(), form.project()), target.workflow());
        }
        part.addAtEnd(Controls.button(
                "Remove the override",
                "x",
                () -> form.set(path, overrides, Ordered.without(overrides.get(form.project()), path))));
    }

    private Map<String, Placed> steps(Project project) {
        Map<String, Placed> steps = new LinkedHashMap<>();
        workflows
                .apply(project)
                .forEach((prefix, workflow) -> collect(project, workflow, prefix, new HashSet<>(), steps));
        return steps;
    }

    private static void collect(
            Project project, Workflow workflow, String prefix, Set<String> within, Map<String, Placed> steps) {
        if (steps.size() > MOST_PATHS || !within.add(workflow.name())) {
            return;
        }
        for (Step step : workflow.steps()) {
            steps.put(prefix + step.name(), new Placed(step, workflow.name()));
            if (step.action() instanceof Action.Child child) {
                project.workflows()
                        .find(child.workflow())
                        .ifPresent(inner -> collect(project, inner, prefix + step.name() + "/", within, steps));
            }
        }
        within.remove(workflow.name());
    }
}
