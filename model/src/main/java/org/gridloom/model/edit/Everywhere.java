package org.gridloom.model.edit;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Step;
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
        Project result = steps(
                jobs(project, (scope, job) -> job(job, text)),
                step -> step.withAction(action(step.action(), text))
                        .withOnlyIf(text.apply(step.onlyIf()))
                        .withRepeat(
                                step.repeat().withItems(text.apply(step.repeat().items()))));
        return result.with()
                .workflows(result.workflows()
                        .map(workflow -> workflow.withParameters(Ordered.mapValues(workflow.parameters(), text))
                                .withProperties(Ordered.mapValues(workflow.properties(), text))))
                .copies(result.copies().map(copy -> copy.withOf(text.apply(copy.of()))))
                .profiles(
                        result.profiles().map(profile -> profile.withValues(Ordered.mapValues(profile.values(), text))))
                .propertySets(result.propertySets().map(set -> set.withProperties(groups(set.properties(), text))))
                .propertyFiles(result.propertyFiles().map(file -> file.withProperties(groups(file.properties(), text))))
                .definitionSets(
                        result.definitionSets().map(set -> set.withValues(Ordered.mapValues(set.values(), text))))
                .views(result.views()
                        .map(view -> view.with()
                                .location(text.apply(view.location()))
                                .format(text.apply(view.format()))
                                .delimiter(text.apply(view.delimiter()))
                                .frequency(text.apply(view.frequency()))
                                .doneFlag(text.apply(view.doneFlag()))
                                .build()))
                .schedules(result.schedules()
                        .map(it -> new Schedule(
                                it.name(),
                                it.workflow(),
                                text.apply(it.every()),
                                text.apply(it.cron()),
                                text.apply(it.timeZone()),
                                text.apply(it.start()),
                                text.apply(it.end()),
                                text.apply(it.concurrency()),
                                text.apply(it.timeout()),
                                Ordered.mapValues(it.parameters(), text),
                                it.triggers()
                                        .map(trigger -> trigger.withParameters(
                                                Ordered.mapValues(trigger.parameters(), text))))))
                .bundles(result.bundles()
                        .map(bundle -> new Bundle(
                                bundle.name(),
                                bundle.members()
                                        .map(member -> new Bundle.Member(
                                                member.name(),
                                                member.schedule(),
                                                Ordered.mapValues(member.parameters(), text))))))
                .grids(result.grids()
                        .map(it -> new Grid(
                                it.name(),
                                it.definitionSet(),
                                text.apply(it.oozie()),
                                text.apply(it.fileSystem()),
                                text.apply(it.resourceManager()),
                                text.apply(it.deployPath()),
                                text.apply(it.user()),
                                text.apply(it.hiveServer()))))
                .build();
    }

    private static Action action(Action action, UnaryOperator<String> text) {
        if (action instanceof Action.Child child) {
            return child.withParameters(Ordered.mapValues(child.parameters(), text));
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
