package org.gridloom.exporters.oozie.twins;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Lets Azkaban run what was written for Oozie, as far as it has a twin, and reports what changes its meaning. */
public record ActionsAsJobs(Target scheduler) implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        design.imported()
                .schedules()
                .forEach(
                        schedule -> report.note(
                                Address.of(Address.Kind.SCHEDULE, schedule.name()),
                                "an imported coordinator does not carry over: its workflow gets its parameters, but no schedule and no wait for data"));
        return scheduler.export(convert(design, report), report);
    }

    public static ResolvedProject convert(ResolvedProject design, Problems report) {
        Map<String, List<PropertyFile>> startFiles =
                design.imported().startFiles().stream().collect(groupingBy(file -> RelativePath.parent(file.name())));
        Map<String, List<Schedule>> schedules =
                design.imported().schedules().stream().collect(groupingBy(Schedule::workflow));
        return design.withWorkflows(Ordered.mapValues(
                design.workflows(),
                workflow -> convert(
                        workflow,
                        workflow.isImportedFromOozie()
                                ? startFiles.getOrDefault(
                                        RelativePath.parent(
                                                workflow.oozie().origin().file()),
                                        List.of())
                                : List.of(),
                        schedules.getOrDefault(workflow.id(), List.of()),
                        report)));
    }

    static String translated(String value, Address address, Problems report) {
        return ValueTwins.translate(
                value,
                expression -> report.error(
                        address, "Azkaban has nothing like Oozie's " + expression, "use a definition or a parameter"));
    }

    private static ResolvedWorkflow convert(
            ResolvedWorkflow workflow, List<PropertyFile> startFiles, List<Schedule> schedules, Problems report) {
        WorkflowSettings settings = workflow.oozie();
        if (!settings.credentials().isEmpty()
                || !settings.sla().isEmpty()
                || !settings.global().configuration().isEmpty()) {
            report.note(workflow.address().at("oozie"), "Oozie's credentials, SLA and global settings are left out");
        }
        boolean untouched = settings.equals(WorkflowSettings.NONE)
                && workflow.steps().stream()
                        .noneMatch(step -> step.work() instanceof ResolvedJob job
                                && (job.type().isOozieAction() || job.type().isKiteJob()));
        if (untouched) {
            return workflow;
        }
        Set<String> names =
                workflow.steps().stream().map(ResolvedStep::name).collect(Collectors.toCollection(HashSet::new));
        return workflow.withParameters(parameters(workflow, startFiles, schedules, report))
                .withSteps(workflow.steps().stream()
                        .flatMap(step -> convert(step, workflow, names, report))
                        .toList());
    }

    private static Stream<ResolvedStep> convert(
            ResolvedStep step, ResolvedWorkflow workflow, Set<String> names, Problems report) {
        if (step.work() instanceof Work.Child child && workflow.isImportedFromOozie()) {
            return Stream.of(step.withWork(new Work.Child(
                    child.workflow(),
                    Ordered.mapValues(child.parameters(), value -> translated(value, step.address(), report)),
                    child.grouped())));
        }
        if (step.work() instanceof ResolvedJob job && job.type().isKiteJob()) {
            report.error(step.address().at("type"), "Azkaban cannot run a Kite job", "export to kite");
        }
        if (!(step.work() instanceof ResolvedJob job) || !job.type().isOozieAction()) {
            return Stream.of(step);
        }
        ActionTwin twin = new ActionTwin(step, job, report);
        return twin.preparation()
                .map(preparation -> {
                    String first = Names.unused(step.name() + "-prepare", taken -> !names.add(taken));
                    return Stream.of(
                            step.with()
                                    .name(first)
                                    .work(preparation)
                                    .writes(List.of())
                                    .build(),
                            step.with()
                                    .work(twin.job())
                                    .links(List.of(Link.after(first)))
                                    .start(StartRule.BY_LINKS)
                                    .condition("")
                                    .build());
                })
                .orElseGet(() -> Stream.of(step.withWork(twin.job())));
    }

    /** Weakest first: its own defaults, the start files in its folder, and what its coordinator passes. */
    private static Map<String, String> parameters(
            ResolvedWorkflow workflow, List<PropertyFile> startFiles, List<Schedule> schedules, Problems report) {
        WorkflowSettings settings = workflow.oozie();
        Map<String, String> given = new LinkedHashMap<>(
                Ordered.merged(Ordered.merged(workflow.parameters(), settings.defaults()), settings.jobProperties()));
        startFiles.stream()
                .min(Comparator.comparing(file -> !file.name().endsWith("job.properties")))
                .ifPresent(file -> given.putAll(file.properties().plain()));
        schedules.stream()
                .findFirst()
                .ifPresent(schedule -> schedule.parameters()
                        .forEach((name, value) ->
                                given.putAll(value.equals("${" + name + "}") ? Map.of() : Map.of(name, value))));
        Map<String, String> parameters = new LinkedHashMap<>();
        given.forEach((name, value) -> {
            List<String> lacking = new ArrayList<>();
            String twin = ValueTwins.translate(value, lacking::add);
            if (!lacking.isEmpty()) {
                report.warning(
                        workflow.address(),
                        "Azkaban has nothing like " + lacking.get(0) + ", so ${" + name + "} has no value",
                        "give it as a flow parameter");
            } else if (!name.startsWith("oozie.")) {
                parameters.put(name, twin);
            }
        });
        return parameters;
    }
}
