package org.gridloom.exporters.azkaban;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlWriter;

/** Exports Azkaban's Flow 2.0: one YAML file for each root, with its children nested in it. */
public final class Flow2Target implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        return new Writer(design, report).write();
    }

    private static final class Writer {
        private final ResolvedProject design;
        private final Problems report;
        private final FileTree tree;
        private final Lowering lowering;
        private final Attachments attachments;

        Writer(ResolvedProject design, Problems report) {
            this.design = design;
            this.report = report;
            this.tree = new FileTree(report);
            this.lowering = new Lowering(design, workflow -> Gates.compile(workflow, report), report);
            this.attachments = new Attachments(design, tree, report);
        }

        FileTree write() {
            UniqueNames names = new UniqueNames("flow", report);
            Map<String, FlowTrigger> triggers = FlowTrigger.byRoot(design, report);
            for (Flow root : lowering.roots()) {
                if (names.claim(
                        RelativePath.fileName(root.path()),
                        RelativePath.parent(root.path()),
                        root.workflow().address())) {
                    writeRoot(root, Optional.ofNullable(triggers.get(root.path())));
                }
            }
            attachments.placeTheRest();
            attachments.checkNoneIsReadAs(".flow", ".project");
            String projectFile = design.name().replaceAll("[^\\w-]", "_") + ".project";
            Stream.concat(Stream.of(""), names.separateFolders().stream())
                    .forEach(folder -> tree.add(
                            RelativePath.join(folder, projectFile), "azkaban-flow-version: 2.0\n", Address.PROJECT));
            return tree;
        }

        private void writeRoot(Flow root, Optional<FlowTrigger> trigger) {
            SectionBuilder file = new SectionBuilder();

            trigger.ifPresent(present -> file.always("trigger", trigger(present)));
            Map<String, String> given = trigger.map(present -> lowering.translate(
                            present.schedule().parameters(), present.schedule().address()))
                    .orElse(Map.of());
            addFlow(root, given, Map.of(), Optional.of(lowering::runDateProperties), file);
            tree.add(
                    root.path() + ".flow",
                    root.workflow()
                                    .description()
                                    .lines()
                                    .map(line -> "# "
                                            + line.replaceAll(
                                                    "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{10000}-\\x{10FFFF}]", " ")
                                            + "\n")
                                    .collect(joining())
                            + YamlWriter.write(file.build()),
                    root.workflow().address());
        }

        /** Property files become the flow's configuration, as far as the flows around it do not already have them. */
        private void addFlow(
                Flow flow,
                Map<String, String> given,
                Map<String, String> outer,
                Optional<Supplier<Map<String, String>>> runDates,
                SectionBuilder out) {
            Map<String, String> files = design.propertyFiles().in(flow.isQualified() ? flow.path() : "");
            Map<String, String> added = runDates.isPresent()
                    ? files
                    : Lowering.difference(
                            files,
                            design.propertyFiles().in(flow.isQualified() ? RelativePath.parent(flow.path()) : ""));
            Map<String, String> ambient =
                    Ordered.merged(Ordered.merged(outer, added), flow.workflow().properties());
            List<Yaml> nodes = new ArrayList<>();
            flow.nodes().forEach(node -> nodes.add(node(node, ambient)));
            // Azkaban cannot load a flow without nodes.
            if (flow.isQualified() || nodes.isEmpty()) {
                nodes.add(new SectionBuilder()
                        .text("name", RelativePath.fileName(flow.path()))
                        .text("type", "noop")
                        .list("dependsOn", flow.workflow().targets())
                        .build());
                if (flow.nodes().stream()
                        .anyMatch(node -> node.step().name().equals(RelativePath.fileName(flow.path())))) {
                    report.error(
                            flow.workflow().address(),
                            "one of its steps is named like this use of it, " + flow.path(),
                            "rename one of the two");
                }
            }
            Map<String, String> config =
                    new TreeMap<>(lowering.translate(added, flow.workflow().address()));
            config.keySet().removeAll(Set.of("type", "dependencies"));
            config.putAll(flow.defaults());
            config.putAll(given);
            runDates.map(Supplier::get).orElse(Map.of()).forEach(config::putIfAbsent);
            out.table("config", config).always("nodes", new Yaml.Sequence(nodes, 0));
        }

        private Yaml node(Flow.Node node, Map<String, String> ambient) {
            ResolvedStep step = node.step();
            SectionBuilder out = new SectionBuilder()
                    .text("name", step.name())
                    .text("type", node.type())
                    .list("dependsOn", step.sources())
                    .text("condition", Gates.conditionOf(step));
            if (node.child().isPresent()) {
                addFlow(node.child().get(), node.keys(), ambient, Optional.empty(), out);
                return out.build();
            }
            if (node.type().equals("flow")) {
                report.error(step.address(), "Flow 2.0 cannot embed a flow by its name", "make it a child workflow");
            }
            // In Flow 2.0 every job works in the project's top folder.
            attachments.placeFor(node.job().orElseThrow(), step, "");
            return out.table("config", lowering.keysWithout(node, ambient)).build();
        }

        private Yaml trigger(FlowTrigger trigger) {
            ResolvedSchedule schedule = trigger.schedule();
            return new SectionBuilder()
                    .text(
                            "maxWaitMins",
                            trigger.maxWaitMinutes().stream()
                                    .mapToObj(Long::toString)
                                    .collect(joining()))
                    .always(
                            "schedule",
                            new SectionBuilder()
                                    .text("type", "cron")
                                    .text("value", trigger.cron())
                                    .build())
                    .put(
                            "triggerDependencies",
                            new Yaml.Sequence(
                                    schedule.triggers().stream()
                                            .<Yaml>map(awaited -> new SectionBuilder()
                                                    .text("name", awaited.name())
                                                    .text("type", awaited.type())
                                                    .always(
                                                            "params",
                                                            SectionBuilder.mapping(
                                                                    lowering.translate(
                                                                            awaited.parameters(), schedule.address()),
                                                                    SectionBuilder::scalar))
                                                    .build())
                                            .toList(),
                                    0))
                    .build();
        }
    }
}
