package org.gridloom.exporters.oozie.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.KeyLines;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.oozie.OozieTarget;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.xml.Meaning;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;

/**
 * Imports workflows, coordinators, bundles, datasets and their properties. It proves its own result: an action that would not
 * come back from an export unchanged keeps its XML, and a file that would not stays among the project's files.
 */
public final class OozieImporter implements Importer {
    @Override
    public boolean recognises(Source source) {
        return source.files().keySet().stream().anyMatch(path -> OozieFiles.isOozieXml(source, path));
    }

    @Override
    public Project read(Source source, Problems report) {
        OozieFiles files = new OozieFiles(source);
        if (files.documents().values().stream()
                .allMatch(document -> Applications.Kind.of(document).isEmpty())) {
            throw files.unreadable().stream()
                    .findFirst()
                    .orElse(new Failure(source.locate("", 0), "there is no workflow, coordinator or bundle here"));
        }
        files.startFiles().keySet().forEach(path -> new KeyLines(source, path).warnOfRepeats(report));
        files.unreadable()
                .forEach(failure -> report.error(
                        Address.PROJECT, failure.getMessage(), "it was copied to the project's files as it is"));
        if (files.documents().values().stream()
                        .mapToLong(root -> root.all("action", "ok").size()
                                + root.all("decision").size())
                        .sum()
                > Limits.STEPS) {
            throw new Failure(source.locate("", 0), "there are more than " + Limits.STEPS + " actions and decisions");
        }
        Applications flow = files.flow();
        SourceFaults faults = new SourceFaults(files, report);
        Map<String, Integer> misfitLines = faults.misnamed();
        Set<String> plain = new TreeSet<>(misfitLines.keySet());
        Map<String, Set<String>> carried = new HashMap<>();
        while (true) {
            DesignImport reading = new DesignImport(files, flow, plain, carried);
            RemainderImport whole = new RemainderImport(files, reading.read());
            boolean again = plain.addAll(whole.misfitFiles().keySet());
            misfitLines.putAll(whole.misfitFiles());
            for (Map.Entry<String, Set<String>> misfits : whole.misfitActions().entrySet()) {
                again |= carried.computeIfAbsent(misfits.getKey(), none -> new HashSet<>())
                                .addAll(misfits.getValue())
                        || plain.add(misfits.getKey());
            }
            Problems found = new Problems();
            if (!again && !plain.addAll(changed(files, whole.project(), found))) {
                faults.warnOfRepeats();
                plain.forEach(file -> faults.warnOfCopy(file, misfitLines.getOrDefault(file, 0)));
                describe(whole.project(), reading.withKeptFlow(), report);
                return lenient(whole.project(), found);
            }
        }
    }

    /** The files whose export differs from the original. */
    private static List<String> changed(OozieFiles files, Project project, Problems found) {
        FileTree export = new OozieTarget()
                .export(Resolver.resolveUnchecked(project, GridChoice.DEFAULTS, new Problems()), found);
        return files.documents().keySet().stream()
                .filter(file -> !project.files().containsKey(file))
                .filter(file -> {
                    try {
                        return !export.files().containsKey(file)
                                || !Meaning.same(
                                        files.documents().get(file),
                                        XmlReader.document(export.text(file).getBytes(UTF_8)));
                    } catch (XmlReader.Malformed malformed) {
                        return true;
                    }
                })
                .toList();
    }

    /** Marks the elements whose files broke Oozie's rules already. */
    private static Project lenient(Project project, Problems found) {
        Set<Address> faulty = found.list().stream()
                .filter(problem ->
                        problem.isError() && !problem.address().field().contains("transitions"))
                .map(problem ->
                        Address.of(problem.address().kind(), problem.address().name()))
                .collect(toSet());
        BiFunction<Address, Origin, Origin> mark =
                (address, origin) -> origin.withLenient(origin.lenient() || faulty.contains(address));
        return project.with()
                .workflows(project.workflows()
                        .map(it -> it.withOozie(it.oozie()
                                .withOrigin(mark.apply(
                                        Address.workflow(it.name()), it.oozie().origin())))))
                .schedules(project.schedules()
                        .map(it -> it.withOozie(it.oozie()
                                .withOrigin(mark.apply(
                                        Address.of(Address.Kind.SCHEDULE, it.name()),
                                        it.oozie().origin())))))
                .bundles(project.bundles()
                        .map(it -> it.withOozie(it.oozie()
                                .withOrigin(mark.apply(
                                        Address.of(Address.Kind.BUNDLE, it.name()),
                                        it.oozie().origin())))))
                .views(project.views()
                        .map(it -> it.withOozie(it.oozie()
                                .withOrigin(mark.apply(
                                        Address.of(Address.Kind.VIEW, it.name()),
                                        it.oozie().origin())))))
                .build();
    }

    private static void describe(Project project, List<String> withKeptFlow, Problems report) {
        withKeptFlow.forEach(workflow -> report.warning(
                Address.workflow(workflow).at("oozie", "transitions"),
                "links cannot express its transitions, so those are kept as written",
                "changing a link replaces them by what is drawn"));
        for (Workflow workflow : project.workflows()) {
            workflow.oozie().flow().sharedHandlers().stream()
                    .filter(workflow.steps()::has)
                    .forEach(handler -> report.warning(
                            Address.step(workflow.name(), handler),
                            "parallel branches share this handler, and Oozie fails the run if two of them reach it",
                            "clear the workflow's shared handlers to have it run once"));
            workflow.steps().stream()
                    .filter(step -> step.action() instanceof Action.Carried)
                    .forEach(step -> report.note(
                            Address.step(workflow.name(), step.name()),
                            "no job type holds this action, so it keeps its XML"));
            long outside = workflow.steps().stream()
                    .filter(step -> step.action() instanceof Action.External)
                    .count();
            if (outside > 0) {
                report.note(
                        Address.workflow(workflow.name()),
                        "it runs " + Words.count(outside, "workflow")
                                + " by path alone, since the path leads to itself or to no imported file");
            }
        }
    }
}
