package org.gridloom.exporters.azkaban;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.gridloom.exporters.api.PropertiesFile;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;

/** Makes workflows of job files, by the ways in which they refer to each other. */
final class JobGraphImport {
    private final Source source;
    private final Map<String, JobFile> byPath = new LinkedHashMap<>();
    private final Map<String, NavigableSet<String>> byName = new HashMap<>();
    private final Map<String, String> workflowOfFlow = new HashMap<>();

    /** A job file with the structure that it has or inherits. */
    record JobFile(String name, PropertiesFile file, String type, List<String> dependencies) {
        String folder() {
            return RelativePath.parent(file.path());
        }
    }

    JobGraphImport(Source source, List<JobFile> jobs) {
        this.source = source;
        for (JobFile job : jobs) {
            byPath.put(job.file().path(), job);
            byName.computeIfAbsent(job.name(), none -> new TreeSet<>())
                    .add(job.file().path());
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
                        "the flows "
                                + Words.some(flows.stream().map(JobFile::name).toList(), 12)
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
        NavigableSet<String> paths = byName.getOrDefault(name, Collections.emptyNavigableSet());
        if (paths.size() <= 1) {
            return paths.stream().findFirst();
        }
        for (String folder = from.folder(); ; folder = RelativePath.parent(folder)) {
            String beside = RelativePath.join(folder, name + AzkabanImporter.JOB);
            if (paths.contains(beside)) {
                return Optional.of(beside);
            }
            // '0' is the character after '/'.
            List<String> within = List.copyOf(folder.isEmpty() ? paths : paths.subSet(folder + "/", folder + "0"));
            if (within.size() > 1) {
                throw new Failure(
                        source.locate(from.file().path(), 1),
                        "job " + from.name() + ": '" + name + "' could be any of " + Words.some(within, 12)
                                + "; import each project's folder by itself");
            }
            if (!within.isEmpty()) {
                return Optional.of(within.get(0));
            }
        }
    }

    private Step step(JobFile job) {
        Map<String, String> properties =
                Ordered.without(Ordered.without(job.file().properties(), "type"), "dependencies");
        String flow = job.type().equals("flow") ? properties.getOrDefault("flow.name", "") : "";
        // A flow that is only part of a workflow cannot be a child, and stays a job of type flow.
        Optional<String> child = flow.isEmpty()
                ? Optional.empty()
                : byName.containsKey(flow) ? nearest(flow, job).map(workflowOfFlow::get) : Optional.of(flow);
        Action action = child.<Action>map(
                        workflow -> Action.Child.of(workflow).withParameters(Ordered.without(properties, "flow.name")))
                .orElseGet(() -> Catalogue.BUILT_IN.toJob(job.type(), properties));
        return Step.of(job.name(), action)
                .with()
                .links(job.dependencies().stream().map(Link::after).toList())
                .folder(job.folder())
                .note(job.file().comments())
                .build();
    }
}
