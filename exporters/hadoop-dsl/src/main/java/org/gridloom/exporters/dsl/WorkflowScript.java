package org.gridloom.exporters.dsl;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.azkaban.Attachments;
import org.gridloom.exporters.azkaban.Flow;
import org.gridloom.exporters.azkaban.FlowTrigger;
import org.gridloom.exporters.azkaban.Gates;
import org.gridloom.exporters.azkaban.Lowering;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.PropertyFiles;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.AzkabanCondition;

/** Writes a design as the blocks of one Hadoop DSL script. */
final class WorkflowScript {
    /** Each block is one method of the JVM, whose size is limited. */
    private static final int ELEMENTS_IN_A_BLOCK = 500;

    private static final Pattern MISREAD_VALUE = Pattern.compile("^\\s|[^\\t -\\[\\]-~]");
    private static final Pattern MISREAD_KEY = Pattern.compile("^[#!]|[^!-\\[\\]-~]|[=:]");

    private final ResolvedProject design;
    private final Attachments attachments;
    private final Problems report;
    private final Lowering lowering;
    private final GroovyText out = new GroovyText();
    private final Map<PropertySet, String> propertySets = new LinkedHashMap<>();
    private final Set<String> elementNames = new HashSet<>(Set.of("hadoop"));
    private final Set<String> fileNames = new HashSet<>();
    private final Set<String> openedNamespaces = new HashSet<>();
    private final Map<String, List<PropertyFiles.Entry>> propertyFiles;
    private final Map<String, FlowTrigger> triggers;
    private final Set<String> rootIds;
    private boolean needsFlow2;

    WorkflowScript(ResolvedProject design, Attachments attachments, Problems report) {
        this.design = design;
        this.attachments = attachments;
        this.report = report;
        this.lowering = new Lowering(design, workflow -> Gates.compile(workflow, report), report);
        this.propertyFiles =
                design.propertyFiles().all().stream().collect(groupingBy(file -> RelativePath.parent(file.path())));
        this.triggers = FlowTrigger.byRoot(design, report);
        this.rootIds = Set.copyOf(design.roots());
    }

    String write() {
        List<Flow> roots = lowering.roots();
        roots.forEach(this::reserveNames);
        out.block("hadoop", () -> {
            out.line("buildPath 'azkaban'");
            propertyFile("", Map.of());
            inBlocks(roots, "hadoop", root -> inNamespaces(root, ""));
            if (!lowering.runDateProperties().isEmpty()) {
                out.named("propertyFile", unusedName("run-date"), () -> {
                    out.comment(Lowering.RUN_DATE_NOTE);
                    out.table("set properties", lowering.runDateProperties());
                });
            }
            if (needsFlow2) {
                out.line("generateYamlOutput true");
            }
        });
        GroovyText sets = new GroovyText();
        propertySets.forEach((set, name) -> sets.named("propertySet", name, () -> {
            sets.table("set properties", set.properties().plain());
            sets.table("set hadoopProperties", set.properties().hadoop());
        }));
        return sets.text() + (propertySets.isEmpty() ? "" : "\n") + out.text();
    }

    /** A property set or file that shared a name with something else in its scope would hide it, or be hidden. */
    private void reserveNames(Flow flow) {
        elementNames.addAll(List.of(flow.path().split("/", -1)));
        for (Flow.Node node : flow.nodes()) {
            elementNames.add(legal(node.step().name()));
            node.child().ifPresent(this::reserveNames);
        }
    }

    private void inNamespaces(Flow root, String opened) {
        if (opened.equals(RelativePath.parent(root.path()))) {
            String name = legal(RelativePath.fileName(root.path()));
            out.named("workflow", name, () -> {
                Optional.ofNullable(triggers.get(root.path())).ifPresent(this::trigger);
                workflow(
                        root,
                        name,
                        Map.of(),
                        Map.of(),
                        ".hadoop."
                                + Stream.of(root.path().split("/", -1))
                                        .map(WorkflowScript::legal)
                                        .collect(joining(".")));
            });
            return;
        }
        String next = root.path().substring(0, root.path().indexOf('/', opened.length() + 1));
        if (rootIds.contains(next)) {
            report.error(
                    root.workflow().address(),
                    "the DSL cannot have both a workflow and a namespace named " + next,
                    "rename one");
        }
        out.named("namespace", legal(RelativePath.fileName(next)), () -> {
            if (openedNamespaces.add(next)) {
                propertyFile(next, Map.of());
            }
            inNamespaces(root, next);
        });
    }

    private void workflow(
            Flow flow,
            String name,
            Map<String, String> given,
            Map<String, String> outerProperties,
            String qualifiedName) {
        out.comment(flow.workflow().description());
        if (!flow.isQualified()) {
            report.warning(
                    flow.workflow().address(),
                    "the DSL prefixes each job's name with its workflow's, and allows no _",
                    "update whatever refers to the jobs by name");
        }
        propertyFile(flow.path(), Ordered.merged(flow.defaults(), given));
        Map<String, String> properties =
                Ordered.merged(outerProperties, flow.workflow().properties());
        Set<String> taken = new HashSet<>(Set.of(name));
        Map<String, String> names = new HashMap<>();
        flow.nodes()
                .forEach(node -> names.put(
                        node.step().name(),
                        Names.unused(legal(node.step().name()), candidate -> !taken.add(candidate))));
        inBlocks(
                flow.nodes(),
                "lookup(" + GroovyText.quote(qualifiedName) + ")",
                node -> node(node, flow, names, properties, qualifiedName));
        out.names("targets", flow.workflow().targets().stream().map(names::get).toList());
    }

    /** Writes the first elements in the present block, and further ones in blocks that open its scope again. */
    private <T> void inBlocks(List<T> elements, String reopening, Consumer<T> writer) {
        elements.stream().limit(ELEMENTS_IN_A_BLOCK).forEach(writer);
        for (int from = ELEMENTS_IN_A_BLOCK; from < elements.size(); from += ELEMENTS_IN_A_BLOCK) {
            List<T> some = elements.subList(from, Math.min(elements.size(), from + ELEMENTS_IN_A_BLOCK));
            out.block(reopening, () -> some.forEach(writer));
        }
    }

    private void node(
            Flow.Node node, Flow flow, Map<String, String> names, Map<String, String> properties, String scope) {
        ResolvedStep step = node.step();
        String name = names.get(step.name());
        DslJobType dsl =
                DslJobType.forType(node.job().orElse(ResolvedJob.NOTHING).type());
        out.named(node.child().isPresent() ? "workflow" : dsl.method(), name, () -> {
            out.comment(step.note());
            out.names(
                    node.child().isPresent() ? "flowDepends" : "depends",
                    step.sources().stream().map(names::get).toList());
            String condition = new AzkabanCondition(Gates.conditionOf(step))
                    .jobs().stream()
                            .reduce(
                                    Gates.conditionOf(step),
                                    (text, job) -> new AzkabanCondition(text)
                                            .withJobRenamed(job, names.getOrDefault(job, job)));
            out.names("conditions", condition.isEmpty() ? List.of() : List.of(condition));
            needsFlow2 |= !condition.isEmpty();
            if (step.work() instanceof Work.Child child) {
                if (child.grouped() || !flow.isQualified()) {
                    out.line("groupJobs true");
                }
                workflow(node.child().orElseThrow(), name, node.keys(), properties, scope + "." + name);
                return;
            }
            ResolvedJob job = node.job().orElseThrow();
            Map<String, String> keys = lowering.keysWithout(
                    node, Ordered.merged(design.propertyFiles().in(flow.path()), properties));
            warnIfMisread(keys, step.address());
            new JobWriter(out, dsl, job, node.type(), keys).write(inherit(job, dsl, keys, step.address()));
            attachments.placeFor(job, step, scope.substring(".hadoop.".length()).replace('.', '/'));
        });
    }

    /** Names the job's property set, and returns the keys that this supplies. */
    private Map<String, String> inherit(ResolvedJob job, DslJobType dsl, Map<String, String> keys, Address address) {
        PropertyGroups groups = job.inherited().properties();
        Map<String, String> plain = lowering.translate(groups.plain(), address);
        Map<String, String> hadoop = lowering.translate(groups.hadoop(), address);
        Map<String, String> supplied = new HashMap<>(plain);
        if (dsl.type().platform() == JobType.Platform.HADOOP) {
            hadoop.forEach((name, value) -> supplied.put(JobType.HADOOP_PREFIX + name, value));
        }
        if (supplied.isEmpty()
                || !keys.keySet().containsAll(supplied.keySet())
                || supplied.containsKey(Fields.JVM_OPTIONS.property())) {
            return Map.of();
        }
        out.names(
                "baseProperties",
                List.of(propertySets.computeIfAbsent(
                        job.inherited().withProperties(new PropertyGroups(plain, Map.of(), hadoop)),
                        set -> unusedName(legal(set.name())))));
        return supplied;
    }

    /** One file for the folder's own property files and the given defaults. */
    private void propertyFile(String folder, Map<String, String> defaults) {
        List<PropertyFiles.Entry> files = propertyFiles.getOrDefault(folder, List.of());
        Map<String, String> properties = new TreeMap<>();
        files.forEach(file -> properties.putAll(
                lowering.translate(file.properties(), Address.of(Address.Kind.PROPERTY_FILE, file.path()))));
        properties.putAll(defaults);
        if (properties.isEmpty()) {
            return;
        }
        warnIfMisread(properties, Address.PROJECT);
        String name = files.isEmpty() ? "defaults" : legal(files.get(0).path().replaceAll(".*[/_]|\\.properties$", ""));
        String unused = Names.unused(name, elementNames::contains);
        fileNames.add(unused);
        out.named("propertyFile", unused, () -> out.table("set properties", properties));
    }

    private void trigger(FlowTrigger trigger) {
        ResolvedSchedule schedule = trigger.schedule();
        report.note(
                schedule.address(),
                "the DSL writes a trigger only with 'generateYamlOutput true'"
                        + (schedule.parameters().isEmpty()
                                ? ""
                                : ", and cannot give it the parameters "
                                        + String.join(
                                                ", ", schedule.parameters().keySet())));
        out.named("trigger", unusedName(legal(schedule.name())), () -> {
            trigger.maxWaitMinutes().ifPresent(minutes -> out.line("maxWaitMins " + minutes));
            out.line("schedule { value " + GroovyText.quote(trigger.cron()) + " }");
            for (Trigger awaited : schedule.triggers()) {
                if (!awaited.type().equals("dali")
                        || !Set.of("view", "delay", "window", "unit", "ignoreLocation")
                                .containsAll(awaited.parameters().keySet())) {
                    report.error(
                            schedule.address().at("waits-for", awaited.name()),
                            "the DSL's triggers wait only for a Dali view",
                            "export to azkaban2");
                    continue;
                }
                out.named(
                        "daliDependency",
                        awaited.name(),
                        () -> awaited.parameters()
                                .forEach((key, value) -> out.line(
                                        key + " " + (value.matches("[1-9]\\d*|0") ? value : GroovyText.quote(value)))));
            }
        });
    }

    private void warnIfMisread(Map<String, String> keys, Address address) {
        keys.entrySet().stream()
                .filter(key -> MISREAD_KEY.matcher(key.getKey()).find()
                        || MISREAD_VALUE.matcher(key.getValue()).find())
                .forEach(key -> report.warning(
                        address,
                        "the DSL escapes nothing in job files, so Azkaban would misread '" + key.getKey() + "'",
                        "build with 'generateYamlOutput true', or export to azkaban"));
    }

    private String unusedName(String wanted) {
        return Names.unused(wanted, name -> fileNames.contains(name) || !elementNames.add(name));
    }

    private static String legal(String name) {
        return name.isEmpty() ? "common" : Names.qualifiable(name);
    }
}
