package org.gridloom.exporters.azkaban;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.PropertiesFile;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Words;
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

/**
 * Reads {@code .job} and {@code .properties} files. Jobs that are joined by dependencies become one workflow. Where a
 * folder holds several projects that repeat names, a name means the nearest job that has it.
 */
public final class AzkabanImporter implements Importer {
    private static final String JOB = ".job";

    /** A job file with the structure that it has or inherits. */
    private record JobFile(String name, PropertiesFile file, String type, List<String> dependencies) {
        String folder() {
            return RelativePath.parent(file.path());
        }
    }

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
                propertyFiles.add(PropertyFile.of(path, PropertyGroups.NONE.withPlain(file.properties()))
                        .withNote(file.comments()));
            } else {
                others.put(path, content);
            }
            if (jobFiles.size() > Limits.STEPS) {
                throw new Failure(source.locate("", 0), "there are more than " + Limits.STEPS + " jobs");
            }
        });
        PropertyFiles inherited = new PropertyFiles(propertyFiles.stream()
                .map(file ->
                        new PropertyFiles.Entry(file.name(), file.properties().plain(), ""))
                .toList());
        Jobs jobs = new Jobs(
                source,
                jobFiles.stream()
                        .map(file -> job(file, inherited.in(RelativePath.parent(file.path()))))
                        .toList());
        return Project.named(source.name())
                .withWorkflows(jobs.workflows(report))
                .withPropertyFiles(ByName.of(propertyFiles))
                .withFiles(TreePMap.fromSortedMap(others));
    }

    static boolean isDefinition(String path, String suffix) {
        return path.endsWith(suffix) && !RelativePath.fileName(path).startsWith(".");
    }

    private static JobFile job(PropertiesFile file, Map<String, String> inherited) {
        UnaryOperator<String> value = key -> file.properties().getOrDefault(key, inherited.getOrDefault(key, ""));
        String name = RelativePath.fileName(file.path());
        return new JobFile(
                name.substring(0, name.length() - JOB.length()),
                file,
                value.apply("type"),
                Words.list(value.apply("dependencies")));
    }

    /** The jobs by path, and how they refer to each other. */
    private static final class Jobs {
        private final Source source;
        private final Map<String, JobFile> byPath = new LinkedHashMap<>();
        private final Map<String, List<JobFile>> byName = new HashMap<>();
        private final Map<String, String> workflowOfFlow = new HashMap<>();

        Jobs(Source source, List<JobFile> jobs) {
            this.source = source;
            for (JobFile job : jobs) {
                byPath.put(job.file().path(), job);
                byName.computeIfAbsent(job.name(), none -> new ArrayList<>()).add(job);
            }
        }

        ByName<Workflow> workflows(Problems report) {
            Graph<String, DefaultEdge> graph = new Pseudograph<>(DefaultEdge.class);
            Set<String> depended = new HashSet<>();
            byPath.keySet().forEach(graph::addVertex);
            byPath.forEach((path, job) -> job.dependencies()
                    .forEach(dependency -> nearest(dependency, job).ifPresent(found -> {
                        graph.addEdge(found, path);
                        depended.add(found);
                    })));
            Map<String, Map<String, JobFile>> members = new LinkedHashMap<>();
            Set<String> taken = new HashSet<>();
            for (Set<String> component : new ConnectivityInspector<>(graph).connectedSets()) {
                Map<String, JobFile> jobs = uniquelyNamed(component);
                List<JobFile> flows = jobs.values().stream()
                        .filter(job -> !depended.contains(job.file().path()))
                        .toList();
                JobFile first = flows.isEmpty() ? jobs.values().iterator().next() : flows.get(0);
                String wanted =
                        byName.size() < byPath.size() ? RelativePath.join(first.folder(), first.name()) : first.name();
                String name = Names.unused(
                        Names.fitsWorkflowFile(wanted) ? wanted : "flow",
                        candidate -> !taken.add(candidate.toLowerCase(Locale.ROOT)));
                members.put(name, jobs);
                if (flows.size() == 1) {
                    workflowOfFlow.put(first.file().path(), name);
                } else if (flows.size() > 1) {
                    report.note(
                            Address.workflow(name),
                            "the flows " + flows.stream().map(JobFile::name).collect(joining(", "))
                                    + " share jobs, so they are one workflow; as job files each still runs by itself, and other targets run them together");
                }
            }
            return ByName.of(members.entrySet().stream()
                    .map(workflow -> {
                        Map<String, JobFile> jobs = workflow.getValue();
                        Stream<String> ordered = Stream.concat(
                                        Dependencies.order(Ordered.mapValues(jobs, JobFile::dependencies)).stream(),
                                        jobs.keySet().stream())
                                .distinct();
                        return Workflow.named(workflow.getKey())
                                .withNaming(Workflow.Naming.AS_WRITTEN)
                                .withSteps(ByName.of(
                                        ordered.map(job -> step(jobs.get(job))).toList()));
                    })
                    .toList());
        }

        private Map<String, JobFile> uniquelyNamed(Set<String> paths) {
            Map<String, JobFile> jobs = new TreeMap<>();
            for (String path : new TreeSet<>(paths)) {
                JobFile other = jobs.put(byPath.get(path).name(), byPath.get(path));
                if (other != null) {
                    throw new Failure(
                            source.locate(path, 1),
                            "job " + other.name() + ": " + other.file().path()
                                    + " has the same name in the same flow, which Azkaban refuses; rename one");
                }
            }
            return jobs;
        }

        /** The path of the job with this name that shares most of its folder with the referring one. */
        private Optional<String> nearest(String name, JobFile from) {
            List<JobFile> candidates = byName.getOrDefault(name, List.of());
            for (String folder = from.folder(); candidates.size() > 1; folder = RelativePath.parent(folder)) {
                String around = folder;
                List<JobFile> within = candidates.stream()
                        .filter(job -> around.isEmpty() || job.file().path().startsWith(around + "/"))
                        .toList();
                List<JobFile> beside = within.stream()
                        .filter(job -> job.folder().equals(around))
                        .toList();
                if (beside.isEmpty() && within.size() > 1) {
                    throw new Failure(
                            source.locate(from.file().path(), 1),
                            "job " + from.name() + ": '" + name + "' could be "
                                    + within.stream()
                                            .map(job -> job.file().path())
                                            .collect(joining(" or ")) + "; import each project's folder by itself");
                }
                candidates = within.isEmpty() ? candidates : beside.isEmpty() ? within : beside;
            }
            return candidates.stream().findFirst().map(job -> job.file().path());
        }

        private Step step(JobFile job) {
            Map<String, String> properties =
                    Ordered.without(Ordered.without(job.file().properties(), "type"), "dependencies");
            String flow = job.type().equals("flow") ? properties.getOrDefault("flow.name", "") : "";
            // A flow that is only part of a workflow cannot be a child, and stays a job of type flow.
            Optional<String> child = flow.isEmpty()
                    ? Optional.empty()
                    : byName.containsKey(flow) ? nearest(flow, job).map(workflowOfFlow::get) : Optional.of(flow);
            Action action = child.<Action>map(workflow ->
                            Action.Child.of(workflow).withParameters(Ordered.without(properties, "flow.name")))
                    .orElseGet(() -> Catalogue.BUILT_IN.toJob(job.type(), properties));
            return Step.of(job.name(), action)
                    .with()
                    .links(job.dependencies().stream().map(Link::after).toList())
                    .folder(job.folder())
                    .note(job.file().comments())
                    .build();
        }
    }
}
