package org.gridloom.model.resolve;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Address;

/**
 * Named values at one place in a design.
 *
 * @param writer puts others in their place
 */
record SourceTable(String name, Map<String, String> values, BiFunction<Project, Map<String, String>, Project> writer) {
    /** A part of a project, and the means to change it. */
    private record Place<T>(String name, T value, BiFunction<Project, UnaryOperator<T>, Project> update) {
        <U> Place<U> at(String prefix, Function<T, U> read, BiFunction<T, U, T> write) {
            return new Place<>(
                    prefix + name,
                    read.apply(value),
                    (project, change) ->
                            update.apply(project, outer -> write.apply(outer, change.apply(read.apply(outer)))));
        }

        SourceTable table(
                String prefix, Function<T, Map<String, String>> read, BiFunction<T, Map<String, String>, T> write) {
            return new SourceTable(
                    prefix + name,
                    read.apply(value),
                    (project, values) -> update.apply(project, outer -> write.apply(outer, values)));
        }

        SourceTable setting(String key, Function<T, String> read, BiFunction<T, String, T> write) {
            return table(
                    "the " + key + " setting of ",
                    outer -> Map.of(key, read.apply(outer)),
                    (outer, values) -> write.apply(outer, values.getOrDefault(key, "")));
        }
    }

    static List<SourceTable> allOf(Project project) {
        Set<String> ofGrids = project.allGrids().stream()
                .flatMap(grid ->
                        Lineage.of(grid.effectiveDefinitionSet(), "", project.definitionSets(), DefinitionSet::base)
                                .stream())
                .map(DefinitionSet::name)
                .collect(toSet());
        return Stream.of(
                        places(
                                        project,
                                        Address.Kind.DEFINITION_SET,
                                        Project::definitionSets,
                                        Project::withDefinitionSets)
                                .filter(set -> !ofGrids.contains(set.value().name())
                                        && !set.value().name().equals(DefinitionSet.DEFAULT))
                                .map(set -> set.table("", DefinitionSet::values, DefinitionSet::withValues)),
                        places(project, Address.Kind.PROPERTY_SET, Project::propertySets, Project::withPropertySets)
                                .flatMap(set -> Stream.concat(
                                        groups(set.at("", PropertySet::properties, PropertySet::withProperties)),
                                        Stream.of(set.setting("base", PropertySet::base, PropertySet::withBase)))),
                        places(project, Address.Kind.PROPERTY_FILE, Project::propertyFiles, Project::withPropertyFiles)
                                .flatMap(file ->
                                        groups(file.at("", PropertyFile::properties, PropertyFile::withProperties))),
                        places(project, Address.Kind.TEMPLATE, Project::templates, Project::withTemplates)
                                .flatMap(template -> job(template.at(
                                        "", JobTemplate::job, (old, job) -> new JobTemplate(old.name(), job)))),
                        places(project, Address.Kind.WORKFLOW, Project::workflows, Project::withWorkflows)
                                .flatMap(SourceTable::workflow),
                        places(project, Address.Kind.SCHEDULE, Project::schedules, Project::withSchedules)
                                .map(schedule -> schedule.table("", Schedule::parameters, Schedule::withParameters)),
                        places(project, Address.Kind.VIEW, Project::views, Project::withViews)
                                .map(view -> view.table(
                                        "",
                                        own -> Map.of("location", own.location()),
                                        (own, values) -> own.withLocation(values.getOrDefault("location", "")))))
                .flatMap(tables -> tables)
                .toList();
    }

    private static <T extends Named> Stream<Place<T>> places(
            Project project,
            Address.Kind kind,
            Function<Project, ByName<T>> read,
            BiFunction<Project, ByName<T>, Project> write) {
        return read.apply(project).stream()
                .map(element -> new Place<>(
                        Address.of(kind, element.name()).describe(),
                        element,
                        (outer, change) -> write.apply(outer, read.apply(outer).update(element.name(), change))));
    }

    private static Stream<SourceTable> groups(Place<PropertyGroups> groups) {
        return Stream.of(
                groups.table("", PropertyGroups::plain, PropertyGroups::withPlain),
                groups.table("the JVM properties of ", PropertyGroups::jvm, PropertyGroups::withJvm),
                groups.table("the Hadoop properties of ", PropertyGroups::hadoop, PropertyGroups::withHadoop));
    }

    private static Stream<SourceTable> workflow(Place<Workflow> workflow) {
        Place<WorkflowSettings> oozie = workflow.at("", Workflow::oozie, Workflow::withOozie);
        return Stream.of(
                workflow.table("", Workflow::properties, Workflow::withProperties),
                workflow.table("the parameters of ", Workflow::parameters, Workflow::withParameters),
                oozie.table("the defaults of ", WorkflowSettings::defaults, WorkflowSettings::withDefaults),
                oozie.table(
                        "the job properties of ", WorkflowSettings::jobProperties, WorkflowSettings::withJobProperties),
                oozie.at("the global configuration of ", WorkflowSettings::global, WorkflowSettings::withGlobal)
                        .table("", Global::configuration, Global::withConfiguration));
    }

    private static Stream<SourceTable> job(Place<Job> job) {
        return Stream.concat(
                groups(job.at("", Job::properties, Job::withProperties)),
                Stream.of(
                        job.table(
                                "the fields of ",
                                own -> Ordered.mapValues(own.fields(), SourceTable::text),
                                SourceTable::withFields),
                        job.table("the paths read by ", Job::reads, Job::withReads),
                        job.table("the paths written by ", Job::writes, Job::withWrites),
                        job.setting("property-set", Job::propertySet, Job::withPropertySet),
                        job.setting("template", Job::template, Job::withTemplate)));
    }

    /** Its kind's letter, and then its parts, each after a character that no value holds. */
    private static String text(FieldValue value) {
        Stream<String> parts = value instanceof FieldValue.Table table
                ? table.entries().entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                : value.items().stream();
        return parts.map(part -> "\0" + part).collect(joining("", value instanceof FieldValue.Table ? "T" : "L", ""));
    }

    private static Job withFields(Job job, Map<String, String> texts) {
        return job.withFields(Ordered.mapValues(texts, text -> {
            List<String> parts = Stream.of(text.split("\0", -1)).skip(1).toList();
            if (!text.startsWith("T")) {
                return parts.size() == 1 ? new FieldValue.Text(parts.get(0)) : new FieldValue.Items(parts);
            }
            Map<String, String> entries = new LinkedHashMap<>();
            IntStream.range(0, parts.size() / 2)
                    .forEach(pair -> entries.put(parts.get(2 * pair), parts.get(2 * pair + 1)));
            return new FieldValue.Table(entries);
        }));
    }
}
