package org.gridloom.model.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;
import org.gridloom.model.yaml.YamlWriter;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/** A design in the words of its files, for the clipboard and for searching. */
public final class DesignText {
    private static final String CLIPBOARD = "the clipboard";
    private static final String STEPS_OF = "gridloom-steps-of";

    private DesignText() {}

    /** Some of a workflow's steps, in a project that holds what they need. Its files are text. */
    public record Fragment(Project project, String workflow) {}

    /** Is shown each key and each value, with its place, and returns what is to stand there. */
    public interface Visitor {
        String visit(Address place, String text, boolean isKey);
    }

    public static String write(Fragment fragment) {
        Map<String, Workflow> workflows = fragment.project().workflows().stream()
                .collect(Collectors.toMap(Workflow::name, workflow -> workflow, (one, other) -> one, TreeMap::new));
        Map<String, String> files = new TreeMap<>();
        fragment.project().files().forEach((path, content) -> files.put(path, TextFiles.read(path, content)));
        return YamlWriter.write(new SectionBuilder()
                .text(STEPS_OF, fragment.workflow())
                .put(Part.WORKFLOWS, SectionBuilder.mapping(workflows, WorkflowFormat::write))
                .put(
                        Part.LAYOUT,
                        SectionBuilder.mapping(workflows, workflow -> LayoutFormat.write(workflow.positions())))
                .put("project", ProjectFormat.write(fragment.project()))
                .table("files", files)
                .build());
    }

    public static Fragment read(String text) {
        if (!text.contains(STEPS_OF + ":")) {
            throw new Failure("The clipboard holds no steps.");
        }
        return Section.read(CLIPBOARD, "steps", YamlReader.read(CLIPBOARD, text), in -> {
            Map<String, PMap<NodeId, Point>> layouts =
                    in.sections(Part.LAYOUT, "layout", (name, layout) -> LayoutFormat.read(layout));
            ByName<Workflow> workflows = in.named(Part.WORKFLOWS, "workflow", WorkflowFormat::read)
                    .map(workflow ->
                            workflow.withPositions(layouts.getOrDefault(workflow.name(), HashTreePMap.empty())));
            Project project = in.section("project", "project", ProjectFormat::read)
                    .orElse(Project.named(""))
                    .withWorkflows(workflows)
                    .withFiles(TreePMap.from(Ordered.mapValues(in.table("files"), FileContent::of)));
            if (!workflows.has(in.text(STEPS_OF))
                    || !workflows.names().stream().allMatch(Names::fitsWorkflowFile)
                    || !project.files().keySet().stream()
                            .allMatch(path -> RelativePath.isSafe(path) && !FolderListing.isLitter(path))) {
                throw in.failure(STEPS_OF, "it lacks that workflow, or names a file outside the project");
            }
            return new Fragment(project, in.text(STEPS_OF));
        });
    }

    /** Visits all but the files and the positions. What no longer reads as a design is a failure. */
    public static Project rewrite(Project project, Visitor visitor) {
        Yaml settings = ProjectFormat.write(project);
        Yaml changed = walk(settings, new ArrayList<>(), DesignText::inSettings, visitor);
        Project result = Yaml.same(settings, changed)
                ? project
                : Section.read(Part.PROJECT_FILE, "project", changed, ProjectFormat::read)
                        .withFiles(project.files());
        return result.withWorkflows(project.workflows().map(workflow -> {
            Yaml before = WorkflowFormat.write(workflow);
            Yaml after = walk(before, new ArrayList<>(), keys -> inWorkflow(workflow.name(), keys), visitor);
            return Yaml.same(before, after)
                    ? workflow
                    : Part.steps(workflow)
                            .read(Part.steps(workflow).path(), after)
                            .withPositions(workflow.positions());
        }));
    }

    private static Yaml walk(Yaml value, List<String> keys, Function<List<String>, Address> place, Visitor visitor) {
        if (value instanceof Yaml.Scalar scalar) {
            return SectionBuilder.scalar(visitor.visit(place.apply(keys), scalar.text(), false));
        }
        if (value instanceof Yaml.Sequence list) {
            return new Yaml.Sequence(
                    list.items().stream()
                            .map(item -> walk(item, keys, place, visitor))
                            .toList(),
                    0);
        }
        SectionBuilder mapping = new SectionBuilder();
        ((Yaml.Mapping) value).entries().forEach((key, entry) -> {
            keys.add(key);
            mapping.always(visitor.visit(place.apply(keys), key, true), walk(entry.value(), keys, place, visitor));
            keys.remove(keys.size() - 1);
        });
        return mapping.build();
    }

    private static Address inSettings(List<String> keys) {
        return Stream.of(Address.Kind.values())
                .filter(kind -> keys.size() > 1 && ProjectFormat.key(kind).equals(keys.get(0)))
                .findFirst()
                .map(kind -> new Address(kind, keys.get(1), "", List.copyOf(keys.subList(2, keys.size()))))
                .orElseGet(() -> Address.PROJECT.at(keys.toArray(String[]::new)));
    }

    private static Address inWorkflow(String workflow, List<String> keys) {
        boolean inStep = keys.size() > 1 && keys.get(0).equals("steps");
        return new Address(
                Address.Kind.WORKFLOW,
                workflow,
                inStep ? keys.get(1) : "",
                List.copyOf(keys.subList(inStep ? 2 : 0, keys.size())));
    }
}
