package org.gridloom.exporters.azkaban;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Writes flows as job files. Qualified names and the jobs that frame a child follow the Hadoop DSL. */
final class JobFileWriter {
    private final ResolvedProject design;
    private final FileTree tree;
    private final Lowering lowering;
    private final Attachments attachments;
    private final Problems report;
    private final UniqueNames names;
    private final Map<String, Set<String>> defaults = new HashMap<>();
    private final Set<String> writtenUnqualified = new HashSet<>();
    private final List<JobFile> jobFiles = new ArrayList<>();

    private record JobFile(
            String folder,
            String name,
            String type,
            List<String> dependencies,
            Map<String, String> keys,
            String note,
            Address address) {
        boolean doesWork() {
            return !type.equals("noop") && !type.equals("flow");
        }

        JobFile after(String dependency) {
            List<String> all =
                    Stream.concat(dependencies.stream(), Stream.of(dependency)).toList();
            return new JobFile(folder, name, type, all, keys, note, address);
        }
    }

    JobFileWriter(ResolvedProject design, FileTree tree, Lowering lowering, Attachments attachments, Problems report) {
        this.design = design;
        this.tree = tree;
        this.lowering = lowering;
        this.attachments = attachments;
        this.report = report;
        this.names = new UniqueNames("job", report);
    }

    /** Returns the names of the jobs that finish the flow. */
    List<String> write(Flow flow, List<String> firstDependencies) {
        ResolvedWorkflow workflow = flow.workflow();
        Map<String, String> finishers = new HashMap<>();
        flow.nodes().forEach(node -> finishers.put(node.step().name(), finisher(node, flow)));
        List<String> targets = workflow.targets().stream().map(finishers::get).toList();
        if (!flow.isQualified() && !writtenUnqualified.add(workflow.id())) {
            return targets;
        }
        for (Flow.Node node : flow.nodes()) {
            List<String> dependencies = node.step().links().isEmpty()
                    ? firstDependencies
                    : node.step().sources().stream().map(finishers::get).toList();
            node.child()
                    .ifPresentOrElse(
                            child -> writeChild(child, node, flow, dependencies),
                            () -> writeJob(node, flow, dependencies));
        }
        if (flow.isQualified()) {
            write(
                    flow.path(),
                    prefix(flow),
                    "noop",
                    targets.isEmpty() ? firstDependencies : targets,
                    Map.of(),
                    workflow.description(),
                    workflow.address());
            if (!flow.defaults().isEmpty()) {
                defaults.put(flow.path(), flow.defaults().keySet());
                tree.add(
                        flow.path() + "/" + prefix(flow) + "__defaults.properties",
                        new PropertiesText().putAll(flow.defaults()).text(),
                        workflow.address());
            }
        }
        return targets;
    }

    /** Azkaban makes a flow of each last job, so several get one more after them. */
    Deployment.RootFlow asOneFlow(Flow root, List<String> targets) {
        String name = root.isQualified() ? prefix(root) : targets.size() == 1 ? targets.get(0) : prefix(root) + "__all";
        if (!root.isQualified() && targets.size() != 1) {
            write("", name, "noop", targets, Map.of(), "", root.workflow().address());
        }
        return new Deployment.RootFlow(name, parts(root, ""));
    }

    private static List<Deployment.Part> parts(Flow flow, String around) {
        return flow.nodes().stream()
                .map(node -> new Deployment.Part(
                        node.step().address(),
                        around + finisher(node, flow),
                        node.child()
                                .map(child -> parts(
                                        child, isEmbedded(node, flow) ? around + finisher(node, flow) + ":" : around))))
                .toList();
    }

    /** Every job depends on it directly, since a job's output goes no further. */
    void addDateJob(String command) {
        if (jobFiles.stream().noneMatch(JobFile::doesWork)) {
            return;
        }
        jobFiles.replaceAll(job -> job.doesWork() ? job.after(RunDates.JOB) : job);
        String note = "Works out the forms of the business date for the other jobs, so never disable it.";
        write("", RunDates.JOB, "command", List.of(), Map.of("command", command), note, Address.PROJECT);
        tree.add(RunDates.SCRIPT, RunDates.script(), Address.PROJECT);
    }

    /** Puts the jobs into the tree. Until then, they can still get dependencies. */
    void finish() {
        for (JobFile job : jobFiles) {
            PropertiesText text = new PropertiesText().comment(job.note()).put("type", job.type());
            if (!job.dependencies().isEmpty()
                    || design.propertyFiles().in(job.folder()).containsKey("dependencies")) {
                text.put("dependencies", String.join(",", job.dependencies()));
            }
            tree.add(
                    RelativePath.join(job.folder(), job.name() + ".job"),
                    text.putAll(job.keys()).text(),
                    job.address());
        }
    }

    /** The keys that a workflow's own defaults decide in the folder, whatever its other property files say. */
    Set<String> defaultsIn(String folder) {
        return defaults.getOrDefault(folder, Set.of());
    }

    private static String prefix(Flow flow) {
        return flow.path().replace('/', '_');
    }

    private static String finisher(Flow.Node node, Flow flow) {
        return flow.isQualified()
                ? prefix(flow) + "_" + node.step().name() + (isEmbedded(node, flow) ? "__flow" : "")
                : node.step().name();
    }

    private static boolean isEmbedded(Flow.Node node, Flow flow) {
        return node.step().work() instanceof Work.Child child
                && (child.grouped()
                        || !flow.isQualified()
                        || !node.child().orElseThrow().isQualified());
    }

    private void writeJob(Flow.Node node, Flow flow, List<String> dependencies) {
        ResolvedStep step = node.step();
        String folder = flow.isQualified() ? flow.path() : step.folder();
        // Jobs that keep their names share folders, so a workflow's defaults cannot go into a property file.
        Map<String, String> keys = flow.isQualified()
                ? node.keys()
                : new TreeMap<>(Ordered.merged(
                        flow.defaults(),
                        lowering.keysWithout(node, design.propertyFiles().in(folder))));
        write(folder, finisher(node, flow), node.type(), dependencies, keys, step.note(), step.address());
        attachments.placeFor(node.job().orElseThrow(), step, folder);
    }

    private void writeChild(Flow child, Flow.Node node, Flow parent, List<String> dependencies) {
        ResolvedStep step = node.step();
        boolean embedded = isEmbedded(node, parent);
        String folder = parent.isQualified() ? child.path() : step.folder();
        String flowName = prefix(child);
        if (child.isQualified()) {
            write(
                    child.path(),
                    flowName + "__start",
                    "noop",
                    embedded ? List.of() : dependencies,
                    Map.of(),
                    embedded ? "" : step.note(),
                    step.address());
            write(child, List.of(flowName + "__start"));
        } else {
            List<String> targets = write(child, List.of());
            if (targets.size() == 1) {
                flowName = targets.get(0);
            } else {
                write(folder, flowName, "noop", targets, Map.of(), "", step.address());
            }
        }
        if (embedded) {
            write(
                    folder,
                    finisher(node, parent),
                    "flow",
                    dependencies,
                    new TreeMap<>(Ordered.with(node.keys(), "flow.name", flowName)),
                    step.note(),
                    step.address());
        }
    }

    private void write(
            String folder,
            String name,
            String type,
            List<String> dependencies,
            Map<String, String> keys,
            String note,
            Address address) {
        if (!names.claim(name, folder, address)) {
            return;
        }
        if (name.startsWith(".")
                || dependencies.stream()
                        .anyMatch(dependency -> dependency.contains(",") || !dependency.equals(dependency.strip()))) {
            report.error(
                    address,
                    "Azkaban cannot read a job name that starts with a dot, holds a comma, or has spaces around it",
                    "rename the step");
        }
        jobFiles.add(new JobFile(folder, name, type, dependencies, keys, note, address));
    }
}
