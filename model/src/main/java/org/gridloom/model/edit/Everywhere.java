package org.gridloom.model.edit;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Applies a change to every step, job or value of a project. */
public final class Everywhere {
    private Everywhere() {}

    static Project steps(Project project, UnaryOperator<Step> change) {
        return project.withWorkflows(project.workflows()
                .map(workflow -> workflow.withSteps(workflow.steps().map(change))));
    }

    static Project children(Project project, UnaryOperator<Action.Child> change) {
        return steps(
                project,
                step -> step.action() instanceof Action.Child child ? step.withAction(change.apply(child)) : step);
    }

    /** The overrides of child steps and copies, each with the workflow or namespace where their paths start. */
    static Project overrides(Project project, BiFunction<String, Map<String, Overlay>, Map<String, Overlay>> change) {
        return children(project, child -> child.withOverrides(change.apply(child.workflow(), child.overrides())))
                .withCopies(project.copies()
                        .map(copy -> copy.of().isEmpty()
                                ? copy
                                : copy.withOverrides(change.apply(copy.of(), copy.overrides()))));
    }

    /** Jobs in steps, overrides and templates, each with the scope that its references start from. */
    static Project jobs(Project project, BiFunction<String, Job, Job> change) {
        Project result = project.withWorkflows(project.workflows()
                .map(workflow -> workflow.withSteps(workflow.steps()
                        .map(step -> step.action() instanceof Job job
                                ? step.withAction(change.apply(workflow.name(), job))
                                : step))));
        return overrides(
                        result,
                        (from, overrides) -> Ordered.mapValues(
                                overrides, overlay -> overlay.withJob(change.apply(from, overlay.job()))))
                .withTemplates(project.templates()
                        .map(template -> new JobTemplate(
                                template.name(), change.apply(RelativePath.parent(template.name()), template.job()))));
    }

    /** The pieces of every value that may hold placeholders. */
    public static Project pieces(Project project, UnaryOperator<Piece> change) {
        UnaryOperator<String> text = value -> Placeholders.mayHaveAny(value)
                ? Placeholders.rewrite(value, piece -> change.apply(piece).source())
                : value;
        return project.with()
                .workflows(project.workflows().map(workflow -> texts(workflow, text)))
                .templates(project.templates()
                        .map(template -> new JobTemplate(template.name(), job(template.job(), text))))
                .copies(project.copies()
                        .map(copy ->
                                copy.withOf(text.apply(copy.of())).withOverrides(overlays(copy.overrides(), text))))
                .profiles(project.profiles()
                        .map(profile -> profile.withValues(Ordered.mapValues(profile.values(), text))))
                .propertySets(project.propertySets().map(set -> set.withProperties(groups(set.properties(), text))))
                .propertyFiles(
                        project.propertyFiles().map(file -> file.withProperties(groups(file.properties(), text))))
                .definitionSets(
                        project.definitionSets().map(set -> set.withValues(Ordered.mapValues(set.values(), text))))
                .views(project.views().map(view -> view.withTexts(text)))
                .schedules(project.schedules().map(schedule -> schedule.withTexts(text)))
                .bundles(project.bundles().map(bundle -> bundle.withTexts(text)))
                .grids(project.grids().map(grid -> grid.withTexts(text)))
                .build();
    }

    /** Every value of a workflow and its steps. */
    static Workflow texts(Workflow workflow, UnaryOperator<String> text) {
        return workflow.with()
                .parameters(Ordered.mapValues(workflow.parameters(), text))
                .properties(Ordered.mapValues(workflow.properties(), text))
                .oozie(workflow.oozie().withTexts(text))
                .steps(workflow.steps()
                        .map(step -> step.with()
                                .action(action(step.action(), text))
                                .onlyIf(text.apply(step.onlyIf()))
                                .repeat(step.repeat()
                                        .withItems(text.apply(step.repeat().items())))
                                .oozie(step.oozie().withTexts(text))
                                .build()))
                .build();
    }

    private static Map<String, Overlay> overlays(Map<String, Overlay> overrides, UnaryOperator<String> text) {
        return Ordered.mapValues(overrides, overlay -> overlay.withJob(job(overlay.job(), text)));
    }

    private static Action action(Action action, UnaryOperator<String> text) {
        if (action instanceof Job job) {
            return job(job, text);
        } else if (action instanceof Action.Child child) {
            return child.withParameters(Ordered.mapValues(child.parameters(), text))
                    .withOverrides(overlays(child.overrides(), text));
        } else if (action instanceof Action.External external) {
            return new Action.External(text.apply(external.path()), Ordered.mapValues(external.parameters(), text));
        } else if (action instanceof Action.Decision decision) {
            return new Action.Decision(decision.cases().stream()
                    .map(option -> new Action.Decision.Case(option.name(), text.apply(option.condition())))
                    .toList());
        }
        return action instanceof Action.Stop stop ? new Action.Stop(text.apply(stop.message())) : action;
    }

    private static Job job(Job job, UnaryOperator<String> text) {
        return job.with()
                .fields(Ordered.mapValues(job.fields(), value -> field(value, text)))
                .properties(groups(job.properties(), text))
                .reads(Ordered.mapValues(job.reads(), text))
                .writes(Ordered.mapValues(job.writes(), text))
                .files(job.files().stream().map(text).toList())
                .build();
    }

    private static FieldValue field(FieldValue value, UnaryOperator<String> text) {
        if (value instanceof FieldValue.Table table) {
            return new FieldValue.Table(Ordered.mapValues(table.entries(), text));
        }
        return value instanceof FieldValue.Text one
                ? new FieldValue.Text(text.apply(one.text()))
                : new FieldValue.Items(value.items().stream().map(text).toList());
    }

    private static PropertyGroups groups(PropertyGroups groups, UnaryOperator<String> text) {
        return new PropertyGroups(
                Ordered.mapValues(groups.plain(), text),
                Ordered.mapValues(groups.jvm(), text),
                Ordered.mapValues(groups.hadoop(), text));
    }
}
