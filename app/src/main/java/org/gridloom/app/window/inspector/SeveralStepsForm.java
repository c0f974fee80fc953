package org.gridloom.app.window.inspector;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.edit.SeveralJobs;

/** Edits several steps at once. A field shows what they have in common, and a change of it goes to all. */
record SeveralStepsForm(Form form, ScriptFiles scripts, String workflow, List<String> names) {
    void build() {
        form.flag("Disabled", each(Step::disabled, Step::withDisabled, false));
        form.names("Only on grids", "Empty means on all.", each(Step::grids, Step::withGrids, List.of()));
        if (steps(form.project()).allMatch(step -> step.action() instanceof Job)) {
            Lens<Job> jobs = new Lens<>(this::common, (project, changed) -> {
                Job before = common(project);
                return update(
                        project, step -> step.withAction(SeveralJobs.change((Job) step.action(), before, changed)));
            });
            List<JobType> types = steps(form.project())
                    .map(step -> Catalogue.typeOf((Job) step.action(), workflow, form.project()))
                    .distinct()
                    .toList();
            form.add(Controls.hint("A field is empty where the jobs differ. What you type goes to all of them."));
            new JobForm(form, jobs, () -> "", scripts)
                    .settings(
                            types.get(0)
                                    .withFields(types.get(0).fields().stream()
                                            .filter(field -> types.stream()
                                                    .allMatch(type ->
                                                            type.fields().contains(field)))
                                            .map(field -> field.withRequired(false))
                                            .toList()),
                            workflow);
        }
    }

    private Stream<Step> steps(Project project) {
        return names.stream().map(project.workflows().get(workflow).steps()::get);
    }

    private Job common(Project project) {
        return SeveralJobs.common(
                steps(project).map(step -> (Job) step.action()).toList());
    }

    private Project update(Project project, UnaryOperator<Step> change) {
        Set<String> chosen = Set.copyOf(names);
        return project.updateWorkflow(
                workflow,
                own -> own.withSteps(
                        own.steps().map(step -> chosen.contains(step.name()) ? change.apply(step) : step)));
    }

    private <T> Lens<T> each(Function<Step, T> part, BiFunction<Step, T, Step> withPart, T mixed) {
        return new Lens<>(
                project -> steps(project).map(part).distinct().count() == 1
                        ? part.apply(steps(project).findFirst().orElseThrow())
                        : mixed,
                (project, value) -> update(project, step -> withPart.apply(step, value)));
    }
}
