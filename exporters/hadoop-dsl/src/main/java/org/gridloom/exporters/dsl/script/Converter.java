package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.dsl.script.Scope.Member;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;

/** Makes a design of what a run declared. What the DSL would not build, because it is outside {@code hadoop} or outside any workflow, becomes templates. */
final class Converter {
    private final Build build;
    private final Function<Object, String> text;
    private final Problems report;
    private final Map<DslProperties, Placed> sets = new LinkedHashMap<>();
    private final Set<String> setNames = new HashSet<>();

    /** What follows a slash in the name of any set. */
    private final Set<String> setNameEnds = new HashSet<>();

    private final Set<String> scheduled = new HashSet<>();
    private final Set<DslProperties> usedSets = new HashSet<>();
    private final List<DslProperties> usedInOrder = new ArrayList<>();
    private final Map<String, Workflow> workflows = new LinkedHashMap<>();
    private final Map<String, JobTemplate> templates = new LinkedHashMap<>();
    private final Map<String, Schedule> schedules = new LinkedHashMap<>();
    private final List<PropertyFile> files = new ArrayList<>();

    /** A property set's name in the design, and the scope that declares it. */
    private record Placed(String name, Scope scope) {}

    Converter(Build build, Function<DefinitionTable.Lookup, String> forMark, Problems report) {
        this.build = build;
        this.text = value -> build.definitions().render(value, forMark);
        this.report = report;
    }

    Project convert() {
        placeSets(build.hadoop(), "");
        sets.keySet().forEach(this::use);
        placeSets(build.global(), "");
        for (String name : setNames) {
            for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
                setNameEnds.add(name.substring(slash + 1));
            }
        }
        namespace(build.hadoop(), "", true);
        namespace(build.global(), "", false);
        List<PropertySet> propertySets = new ArrayList<>();
        for (int next = 0; next < usedInOrder.size(); next++) {
            DslProperties set = usedInOrder.get(next);
            propertySets.add(new PropertySet(
                    sets.get(set).name(), baseOf(set, sets.get(set).scope(), true), groups(set)));
        }
        sets.keySet().stream()
                .filter(set -> !usedSets.contains(set))
                .forEach(set -> propertySets.add(new PropertySet(
                        sets.get(set).name(), baseOf(set, sets.get(set).scope(), false), groups(set))));
        List<DefinitionSet> definitions = build.definitions().sets().entrySet().stream()
                .filter(set -> !set.getValue().isEmpty() || !set.getKey().equals(DefinitionSet.DEFAULT))
                .map(set -> new DefinitionSet(
                        checked(set.getKey(), Address.Kind.DEFINITION_SET),
                        "",
                        Ordered.mapValues(set.getValue(), this::definition)))
                .toList();
        return Project.named("imported")
                .with()
                .workflows(ByName.of(workflows.values()))
                .templates(ByName.of(templates.values()))
                .schedules(ByName.of(schedules.values()))
                .propertySets(ByName.of(propertySets))
                .propertyFiles(ByName.of(files))
                .definitionSets(ByName.of(definitions))
                .build();
    }

    /** A list becomes text with commas, over which a step can repeat. */
    String definition(Object value) {
        return value instanceof Collection<?> list ? list.stream().map(text).collect(joining(", ")) : text.apply(value);
    }

    private void placeSets(Scope scope, String path) {
        scope.all(Member.PROPERTY_SET, DslProperties.class)
                .forEach(set -> sets.computeIfAbsent(
                        set,
                        any -> new Placed(
                                Names.unused(RelativePath.join(path, set.name()), name -> !setNames.add(name)),
                                scope)));
        Stream.of(Member.NAMESPACE, Member.WORKFLOW)
                .flatMap(member -> scope.all(member, Scope.class).stream())
                .forEach(inner -> placeSets(inner, RelativePath.join(path, inner.name())));
    }

    private void namespace(Scope scope, String path, boolean built) {
        propertyFiles(scope, path, built);
        Set<Scope> inHadoop = built ? Set.of() : Set.copyOf(build.hadoop().all(Member.WORKFLOW, Scope.class));
        for (Scope workflow : scope.all(Member.WORKFLOW, Scope.class)) {
            // A script may add a global workflow to hadoop's own list.
            if (!inHadoop.contains(workflow)) {
                String name = workflow(workflow, RelativePath.join(path, workflow.name()), built);
                workflows.put(name, workflows.get(name).withTemplate(!built));
                if (built && !workflow.dependencies().isEmpty()) {
                    report.warning(
                            Address.workflow(name),
                            "'flowDepends' means nothing on a top-level workflow, and is left out",
                            "");
                }
                if (built) {
                    workflow.all(Member.TRIGGER, DslTrigger.class).forEach(trigger -> schedule(trigger, name));
                }
            }
        }
        for (DslJob job : scope.all(Member.JOB, DslJob.class)) {
            String name = Names.unused(RelativePath.join(path, job.name()), templates::containsKey);
            templates.put(name, new JobTemplate(name, job(job, scope, Address.of(Address.Kind.TEMPLATE, name), false)));
        }
        scope.all(Member.NAMESPACE, Scope.class)
                .forEach(inner -> namespace(inner, RelativePath.join(path, inner.name()), built));
    }

    private String workflow(Scope scope, String wanted, boolean built) {
        if (scope.name().contains("/") || !Names.fitsWorkflowFile(wanted)) {
            throw new Failure("workflow " + wanted + ": its name is not allowed; use only letters, digits and -");
        }
        String name = Names.unused(wanted, workflows::containsKey);
        workflows.put(name, Workflow.named(name));
        propertyFiles(scope, name, built);
        scope.all(Member.NAMESPACE, Scope.class).forEach(inner -> namespace(inner, name + "/" + inner.name(), built));
        List<Step> steps = new ArrayList<>();
        for (DslJob job : scope.all(Member.JOB, DslJob.class)) {
            steps.add(step(
                    job.name(),
                    job(job, scope, Address.step(name, job.name()), built),
                    job.dependencies(),
                    job.condition()));
        }
        for (Scope child : scope.all(Member.WORKFLOW, Scope.class)) {
            steps.add(step(
                    child.name(),
                    Action.Child.of(workflow(child, name + "/" + child.name(), built))
                            .withGrouped(child.setting("groupJobs")
                                    .filter(Call::truth)
                                    .isPresent()),
                    child.dependencies(),
                    child.setting("conditions").map(Call::name).orElse("")));
            if (built && !child.all(Member.TRIGGER, DslTrigger.class).isEmpty()) {
                report.warning(Address.step(name, child.name()), "a child's trigger never fires, and is left out", "");
            }
        }
        Set<String> last = steps.stream().map(Step::name).collect(Collectors.toCollection(HashSet::new));
        steps.forEach(step -> step.links().forEach(link -> last.remove(link.from())));
        if (built && scope.targets().isEmpty()) {
            report.warning(Address.workflow(name), "it has no targets, so none of its steps runs", "");
            steps.replaceAll(step -> step.withStart(StartRule.NEVER));
        }
        workflows.put(
                name,
                Workflow.named(name)
                        .withSteps(ByName.of(steps))
                        .withTargets(last.equals(scope.targets()) ? List.of() : List.copyOf(scope.targets())));
        return name;
    }

    private static Step step(String name, Action action, Set<String> dependencies, String condition) {
        return Step.of(name, action)
                .withLinks(dependencies.stream().map(Link::after).toList())
                .withAzkabanCondition(condition);
    }

    private Job job(DslJob job, Scope scope, Address address, boolean built) {
        Set<DslProperties> chain = new LinkedHashSet<>();
        Optional<DslProperties> base = setNamed(job.base(), scope);
        while (base.isPresent() && chain.add(base.get())) {
            base = setNamed(base.get().base(), sets.get(base.get()).scope());
        }
        PropertyGroups inherited = chain.stream().map(this::groups).reduce(PropertyGroups.NONE, PropertyGroups::over);
        return new JobConverter(job, text, inherited, address, built ? report : new Problems())
                .convert()
                .withPropertySet(baseOf(job, scope, built));
    }

    private void propertyFiles(Scope scope, String path, boolean built) {
        for (DslProperties file : scope.all(Member.PROPERTY_FILE, DslProperties.class)) {
            String name =
                    RelativePath.join(path, RelativePath.join(path, file.name()).replace('/', '_') + ".properties");
            // A template's folder is never exported by itself.
            if (built || workflows.containsKey(path)) {
                if (built) {
                    checked(file.name(), Address.Kind.PROPERTY_FILE);
                }
                files.add(PropertyFile.of(name, groups(file)).withPropertySet(baseOf(file, scope, built)));
            } else {
                report.note(
                        Address.PROJECT,
                        "the property file '" + file.name() + "' is outside hadoop { }, so it is left out");
            }
        }
    }

    private void schedule(DslTrigger trigger, String workflow) {
        String name = Names.unused(Names.identifier(trigger.name()), schedules::containsKey);
        if (!scheduled.add(workflow) || trigger.schedules().size() > 1) {
            report.error(
                    Address.of(Address.Kind.SCHEDULE, name),
                    "a workflow has at most one trigger, with one schedule",
                    "remove the others");
        }
        schedules.put(
                name,
                Schedule.of(name, workflow)
                        .with()
                        .cron(trigger.schedules().stream()
                                .findFirst()
                                .map(schedule -> schedule.settings().get("value"))
                                .map(text)
                                .orElse(""))
                        .timeout(trigger.maxWaitMinutes()
                                .map(minutes -> text.apply(minutes) + " minutes")
                                .orElse(""))
                        .triggers(ByName.of(trigger.dependencies().stream()
                                .map(part ->
                                        new Trigger(part.name(), part.type(), Ordered.mapValues(part.settings(), text)))
                                .toList()))
                        .build());
    }

    private Optional<DslProperties> setNamed(String name, Scope scope) {
        return name.isEmpty()
                ? Optional.empty()
                : scope.find(name).filter(sets::containsKey).map(DslProperties.class::cast);
    }

    /** A base that is no property set stays, as a name that leads nowhere, only where the DSL would check it. */
    private String baseOf(DslProperties element, Scope scope, boolean built) {
        Optional<DslProperties> base = setNamed(element.base(), scope);
        if (base.isEmpty()) {
            return built && !element.base().isEmpty() ? Names.unused(element.base(), setNames::contains) : "";
        }
        if (built) {
            use(base.get());
        }
        String name = sets.get(base.get()).name();
        return setNameEnds.contains(name) ? "/" + name : name;
    }

    private void use(DslProperties set) {
        if (usedSets.add(set)) {
            usedInOrder.add(set);
        }
    }

    private PropertyGroups groups(DslProperties element) {
        return new PropertyGroups(
                Ordered.mapValues(element.plain(), text),
                Ordered.mapValues(element.jvm(), text),
                Ordered.mapValues(element.hadoop(), text));
    }

    private String checked(String name, Address.Kind kind) {
        if (!Names.isQualifiable(name)) {
            report.error(
                    Address.of(kind, name),
                    "its name is not allowed in the Hadoop DSL",
                    "use only letters, digits and -");
        }
        return name;
    }
}
