package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ImportedParts;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/**
 * Exports the contents of a Schedoscope {@code -oozie.jar}, and a transformation clause for each view that a workflow writes.
 * Each workflow's folder holds its children and files, and nothing else, since Schedoscope reruns a view when that folder changes.
 */
public final class SchedoscopeTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        if (design.roots().isEmpty()) {
            report.error(Address.PROJECT, "there is no workflow to export", "add one");
        }
        Map<String, List<ResolvedSchedule>> schedules =
                design.schedules().stream().collect(groupingBy(ResolvedSchedule::workflow));
        design.roots()
                .forEach(root ->
                        export(design, design.workflow(root), schedules.getOrDefault(root, List.of()), tree, report));
        report.note(
                Address.PROJECT,
                "Schedoscope deploys a jar on its class path if the name ends in -oozie.jar; paste each clause under transformations/ into its view");
        design.schedules()
                .forEach(schedule -> report.note(
                        schedule.address(),
                        "Schedoscope runs a view when it is asked for, so only this schedule's parameters are used"));
        return tree;
    }

    private static void export(
            ResolvedProject design,
            ResolvedWorkflow root,
            List<ResolvedSchedule> schedules,
            FileTree tree,
            Problems report) {
        String namespace = RelativePath.parent(root.id());
        String bundle = NodeNames.legal(namespace.isEmpty() ? design.name() : namespace);
        String name = NodeNames.legal(RelativePath.fileName(root.id()));
        List<ResolvedStep> steps = root.steps().stream()
                .filter(step -> !(step.work() instanceof Work.MarkDone))
                .toList();
        Map<String, String> parameters = schedules.stream()
                .map(ResolvedSchedule::parameters)
                .reduce(root.oozie().jobProperties(), Ordered::merged);
        List<TransformationClause> clauses = design.writtenBy(root.id()).stream()
                .map(use -> new TransformationClause(design, use, bundle, name, report))
                .toList();
        if (clauses.isEmpty()) {
            report.note(root.address(), "it writes no view, so it gets no transformation clause");
        } else if (clauses.size() > 1) {
            report.warning(
                    root.address(),
                    "it writes several views, and Schedoscope would run it once for each",
                    "give each view a workflow of its own");
        }
        if (steps.size() == 1 && steps.get(0).work() instanceof Work.External deployed) {
            clauses.forEach(clause -> tree.add(
                    clause.file(),
                    clause.deployed(
                            deployed.path(),
                            Ordered.merged(Ordered.merged(root.parameters(), parameters), deployed.parameters())),
                    root.address()));
            return;
        }
        ResolvedProject own = reachableFrom(root, design).only(root.id());
        Application application = new Application(
                root.isImportedFromOozie() ? own : own.withFiles(neededFiles(own)),
                new Layout("", root.id(), path -> false),
                report);
        new DocumentChecks(application).check();
        application
                .tree()
                .files()
                .forEach((path, content) ->
                        tree.add("workflows/" + bundle + "/" + name + "/" + path, content, root.address()));
        clauses.forEach(clause -> tree.add(
                clause.file(), clause.packaged(application.workflows().get(root.id()), parameters), root.address()));
    }

    /** An imported workflow that names another by its path alone may mean any of them. */
    private static ResolvedProject reachableFrom(ResolvedWorkflow root, ResolvedProject design) {
        Map<String, ResolvedWorkflow> family = new LinkedHashMap<>();
        addChildrenFirst(root, design, family);
        boolean isOpen = root.isImportedFromOozie()
                && family.values().stream()
                        .flatMap(workflow -> workflow.drawn().stream())
                        .anyMatch(step -> step.work() instanceof Work.External || step.work() instanceof Work.Carried);
        return isOpen
                ? design
                : design.withWorkflows(family)
                        .withImported(new ImportedParts(ByName.empty(), ByName.empty(), List.of()));
    }

    private static void addChildrenFirst(
            ResolvedWorkflow workflow, ResolvedProject design, Map<String, ResolvedWorkflow> family) {
        for (ResolvedStep step : workflow.isImportedFromOozie() ? workflow.drawn() : workflow.steps()) {
            if (step.work() instanceof Work.Child child && !family.containsKey(child.workflow())) {
                addChildrenFirst(design.workflow(child.workflow()), design, family);
            }
        }
        family.put(workflow.id(), workflow);
    }

    private static PSortedMap<String, FileContent> neededFiles(ResolvedProject design) {
        SortedMap<String, FileContent> needed = new TreeMap<>();
        for (ResolvedWorkflow workflow : design.workflows().values()) {
            workflow.steps()
                    .forEach(step -> needed.putAll(
                            step.work() instanceof ResolvedJob job
                                    ? NeededFiles.of(job, step.folder(), design.files())
                                    : Map.of()));
            workflow.oozie().global().jobXml().stream()
                    .filter(design.files()::containsKey)
                    .forEach(file -> needed.put(file, design.files().get(file)));
        }
        return TreePMap.fromSortedMap(needed);
    }
}
