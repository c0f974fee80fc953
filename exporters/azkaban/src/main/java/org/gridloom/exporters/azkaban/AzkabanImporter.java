package org.gridloom.exporters.azkaban;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.PropertyFiles;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.pcollections.TreePMap;

/** Reads {@code .job} and {@code .properties} files. Jobs that are joined by dependencies become one workflow. */
public final class AzkabanImporter implements Importer {
    private static final String JOB = ".job";

    /** A job file with the structure that it has or inherits. */
    private record JobFile(String name, PropertiesFile file, String type, List<String> dependencies) {}

    @Override
    public boolean recognises(Source source) {
        return source.files().keySet().stream().anyMatch(path -> isDefinition(path, JOB));
    }

    @Override
    public Project read(Source source, Problems report) {
        List<PropertyFile> propertyFiles = new ArrayList<>();
        List<PropertiesFile> jobFiles = new ArrayList<>();
        SortedMap<String, FileContent> others = new TreeMap<>();
        source.files().forEach((path, content) -> {
            if (isDefinition(path, JOB)) {
                jobFiles.add(PropertiesFile.read(source, path));
            } else if (isDefinition(path, ".properties")) {
                PropertiesFile file = PropertiesFile.read(source, path);
                propertyFiles.add(
                        new PropertyFile(path, "", PropertyGroups.NONE.withPlain(file.properties()), file.comments()));
            } else {
                others.put(path, content);
            }
        });
        if (jobFiles.size() > Limits.STEPS) {
            throw new Failure(source.locate("", 0), "there are more than " + Limits.STEPS + " jobs");
        }
        PropertyFiles inherited = new PropertyFiles(propertyFiles.stream()
                .map(file ->
                        new PropertyFiles.Entry(file.name(), file.properties().plain(), ""))
                .toList());
        Map<String, JobFile> jobs = new TreeMap<>();
        for (PropertiesFile file : jobFiles) {
            JobFile job = job(file, inherited.in(RelativePath.parent(file.path())));
            JobFile other = jobs.put(job.name(), job);
            if (other != null) {
                throw new Failure(
                        source.locate(file.path(), 1),
                        "job " + job.name() + ": " + other.file().path()
                                + " has the same name, which Azkaban refuses; import each project's folder by itself");
            }
        }
        return Project.named(source.name())
                .withWorkflows(workflows(jobs, report))
                .withPropertyFiles(ByName.of(propertyFiles))
                .withFiles(TreePMap.fromSortedMap(others));
    }

    private static boolean isDefinition(String path, String suffix) {
        return path.endsWith(suffix) && !RelativePath.fileName(path).startsWith(".");
    }

    private static JobFile job(PropertiesFile file, Map<String, String> inherited) {
        UnaryOperator<String> value = key -> file.properties().getOrDefault(key, inherited.getOrDefault(key, ""));
        String name = RelativePath.fileName(file.path());
        return new JobFile(
                name.substring(0, name.length() - JOB.length()),
                file,
                value.apply("type"),
                Stream.of(value.apply("dependencies").split(",", -1))
                        .map(String::strip)
                        .filter(dependency -> !dependency.isEmpty())
                        .toList());
    }

    private static ByName<Workflow> workflows(Map<String, JobFile> jobs, Problems report) {
        Graph<String, DefaultEdge> graph = new Pseudograph<>(DefaultEdge.class);
        Set<String> depended = new HashSet<>();
        jobs.keySet().forEach(graph::addVertex);
        jobs.forEach((name, job) -> job.dependencies().stream()
                .filter(jobs::containsKey)
                .forEach(dependency -> {
                    graph.addEdge(dependency, name);
                    depended.add(dependency);
                }));
        Map<String, SortedSet<String>> members = new LinkedHashMap<>();
        Map<String, String> workflowOfFlow = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (Set<String> component : new ConnectivityInspector<>(graph).connectedSets()) {
            SortedSet<String> sorted = new TreeSet<>(component);
            List<String> flows =
                    sorted.stream().filter(job -> !depended.contains(job)).toList();
            String first = flows.isEmpty() ? sorted.first() : flows.get(0);
            String name = Names.unused(
                    Names.fitsWorkflowFile(first) ? first : "flow",
                    candidate -> !taken.add(candidate.toLowerCase(Locale.ROOT)));
            members.put(name, sorted);
            if (flows.size() == 1) {
                workflowOfFlow.put(first, name);
            } else if (flows.size() > 1) {
                report.note(
                        Address.workflow(name),
                        "the flows " + String.join(", ", flows)
                                + " share jobs, so they are one workflow; Azkaban still runs each by itself, and Oozie runs them together");
            }
        }
        return ByName.of(members.entrySet().stream()
                .map(workflow -> {
                    Map<String, List<String>> dependencies = new LinkedHashMap<>();
                    workflow.getValue()
                            .forEach(job -> dependencies.put(job, jobs.get(job).dependencies()));
                    Stream<String> ordered = Stream.concat(
                                    Dependencies.order(dependencies).stream(), workflow.getValue().stream())
                            .distinct();
                    return Workflow.named(workflow.getKey())
                            .withNaming(Workflow.Naming.AS_WRITTEN)
                            .withSteps(ByName.of(ordered.map(job -> step(jobs.get(job), workflowOfFlow, jobs.keySet()))
                                    .toList()));
                })
                .toList());
    }

    private static Step step(JobFile job, Map<String, String> workflowOfFlow, Set<String> jobs) {
        Map<String, String> properties = new LinkedHashMap<>(job.file().properties());
        properties.remove("type");
        properties.remove("dependencies");
        String flow = properties.getOrDefault("flow.name", "");
        Action action;
        if (job.type().equals("flow")
                && !flow.isEmpty()
                && (workflowOfFlow.containsKey(flow) || !jobs.contains(flow))) {
            properties.remove("flow.name");
            action = Action.Child.of(workflowOfFlow.getOrDefault(flow, flow)).withParameters(properties);
        } else {
            JobType type = Catalogue.BUILT_IN.forSchedulerType(job.type());
            if (type.equals(Catalogue.GENERIC) && !job.type().isEmpty()) {
                properties.put(Fields.SCHEDULER_TYPE.property(), job.type());
            }
            action = type.toJob(properties);
        }
        return Step.of(job.name(), action)
                .with()
                .links(job.dependencies().stream().map(Link::after).toList())
                .folder(RelativePath.parent(job.file().path()))
                .note(job.file().comments())
                .build();
    }
}
