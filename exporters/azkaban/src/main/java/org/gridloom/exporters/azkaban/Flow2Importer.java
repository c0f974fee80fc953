package org.gridloom.exporters.azkaban;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.text.CronSchedule;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.YamlReader;
import org.pcollections.TreePMap;

/** Reads Flow 2.0. Each {@code .flow} file becomes a workflow, and each nested flow a child that belongs to it. */
public final class Flow2Importer implements Importer {
    private static final String FLOW = ".flow";

    /** As in Azkaban, a {@code .project} file makes it Flow 2.0; without job files, so does a {@code .flow} file. */
    @Override
    public boolean recognises(Source source) {
        return has(source, FLOW) && (has(source, ".project") || !has(source, ".job"));
    }

    @Override
    public Project read(Source source, Problems report) {
        Reader reader = new Reader(report);
        SortedMap<String, FileContent> others = new TreeMap<>();
        List<Failure> failures = new ArrayList<>();
        source.files().forEach((path, content) -> {
            if (AzkabanImporter.isDefinition(path, FLOW)) {
                String file = source.locate(path, 0).file();
                String name = path.substring(0, path.length() - FLOW.length());
                try {
                    Section.read(
                            file,
                            "flow " + RelativePath.fileName(name),
                            YamlReader.read(file, TextFiles.read(file, content)),
                            flow -> reader.root(name, flow));
                } catch (Failure refused) {
                    failures.add(refused);
                }
            } else if (!AzkabanImporter.isDefinition(path, ".project")) {
                others.put(path, content);
            }
        });
        if (!failures.isEmpty()) {
            throw new Failure(failures.stream().map(Failure::getMessage).collect(joining("\n")));
        }
        return Project.named(source.name())
                .withWorkflows(ByName.of(reader.workflows.values()))
                .withSchedules(ByName.of(reader.schedules.values()))
                .withFiles(TreePMap.fromSortedMap(others));
    }

    private static boolean has(Source source, String suffix) {
        return source.files().keySet().stream().anyMatch(path -> AzkabanImporter.isDefinition(path, suffix));
    }

    private static final class Reader {
        private final Problems report;
        private final Map<String, Workflow> workflows = new HashMap<>();
        private final Map<String, Schedule> schedules = new LinkedHashMap<>();

        Reader(Problems report) {
            this.report = report;
        }

        String root(String name, Section in) {
            if (!Names.fitsWorkflowFile(name) || workflows.containsKey(name)) {
                throw in.failure("", "a workflow cannot have this file's name; rename the file");
            }
            // Azkaban accepts these at the top, and then overwrites or ignores them.
            Stream.of("name", "type").forEach(in::text);
            flow(name, in);
            in.section("trigger", "trigger", trigger -> schedule(name, trigger))
                    .ifPresent(schedule -> schedules.put(schedule.name(), schedule));
            return name;
        }

        private void flow(String name, Section in) {
            if (!in.has("nodes")) {
                throw in.failure("nodes", "it has no nodes");
            }
            workflows.put(name, Workflow.named(name));
            Set<String> names = new HashSet<>();
            List<Step> steps = in.items("nodes", "node", node -> {
                if (!names.add(node.text("name"))) {
                    throw node.failure("name", "there is another node named '" + node.text("name") + "'");
                }
                return step(name, node);
            });
            workflows.put(
                    name,
                    Workflow.named(name)
                            .withNaming(Workflow.Naming.AS_WRITTEN)
                            .withProperties(values(in, "config"))
                            .withSteps(ByName.of(steps)));
        }

        private Step step(String workflow, Section in) {
            String name = in.text("name");
            if (name.isBlank()) {
                throw in.failure("name", "it has no name");
            }
            Action action;
            if (in.text("type").equals("flow")) {
                String child = Names.unused(
                        Names.fitsWorkflowFile(workflow + "/" + name) ? workflow + "/" + name : workflow + "/flow",
                        workflows::containsKey);
                flow(child, in);
                action = Action.Child.of(child);
            } else {
                Map<String, String> config = values(in, "config");
                if (config.containsKey("type") || config.containsKey("dependencies")) {
                    report.note(
                            Address.step(workflow, name),
                            "Flow 2.0 ignores 'type' and 'dependencies' in a job's config, so they are left out");
                }
                action = Catalogue.BUILT_IN.toJob(
                        in.text("type"), Ordered.without(Ordered.without(config, "type"), "dependencies"));
            }
            return Step.of(name, action)
                    .withLinks(in.list("dependsOn").stream().map(Link::after).toList())
                    .withAzkabanCondition(in.text("condition"));
        }

        private Schedule schedule(String workflow, Section in) {
            String cron = in.section("schedule", "schedule", schedule -> {
                        if (!schedule.text("type").equals("cron")) {
                            throw schedule.failure("type", "its type must be cron");
                        }
                        String value = schedule.text("value");
                        if (value.strip().split("\\s+", -1).length < 6
                                || CronSchedule.parse(value).isEmpty()) {
                            throw schedule.failure(
                                    "value", "'" + value + "' is not a Quartz cron expression whose second is 0");
                        }
                        return value;
                    })
                    .orElseThrow(() -> in.failure("schedule", "it has no schedule"));
            Set<String> names = new HashSet<>();
            List<Trigger> triggers = in.items("triggerDependencies", "trigger dependency", entry -> {
                if (entry.text("name").isBlank() || !names.add(entry.text("name"))) {
                    throw entry.failure("name", "it needs a name of its own");
                }
                return new Trigger(entry.text("name"), entry.text("type"), values(entry, "params"));
            });
            String minutes = in.text("maxWaitMins");
            return Schedule.of(Names.unused(Names.identifier(workflow), schedules::containsKey), workflow)
                    .withCron(cron)
                    .withTimeout(minutes.isEmpty() ? "" : minutes + " minutes")
                    .withTriggers(ByName.of(triggers));
        }

        private static Map<String, String> values(Section in, String key) {
            return Ordered.mapValues(in.table(key), Placeholders::escape);
        }
    }
}
