package org.gridloom.model.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlPatch;
import org.gridloom.model.yaml.YamlReader;
import org.gridloom.model.yaml.YamlWriter;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/** One YAML file of a project: where it lies, and how it is read and written. */
record Part<T>(String path, String element, T value, Function<Section, T> reader, Function<T, Yaml.Mapping> writer) {
    static final String PROJECT_FILE = "gridloom.yaml";
    static final String WORKFLOWS = "workflows";
    static final String LAYOUT = "layout";
    static final String FILES = "files";
    static final String SUFFIX = ".yaml";

    static Part<Project> settings(Project project) {
        return new Part<>(
                PROJECT_FILE,
                "project",
                project.withWorkflows(ByName.empty()).withFiles(TreePMap.empty()),
                ProjectFormat::read,
                ProjectFormat::write);
    }

    static Part<Workflow> steps(Workflow workflow) {
        return new Part<>(
                WORKFLOWS + "/" + workflow.name() + SUFFIX,
                "workflow " + workflow.name(),
                workflow.withPositions(HashTreePMap.empty()),
                in -> WorkflowFormat.read(workflow.name(), in),
                WorkflowFormat::write);
    }

    static Part<PMap<NodeId, Point>> layout(Workflow workflow) {
        return new Part<>(
                LAYOUT + "/" + workflow.name() + SUFFIX,
                "layout of " + workflow.name(),
                workflow.positions(),
                LayoutFormat::read,
                LayoutFormat::write);
    }

    static Map<String, Part<?>> allOf(Project project) {
        Map<String, Part<?>> parts = new LinkedHashMap<>();
        parts.put(PROJECT_FILE, settings(project));
        for (Workflow workflow : project.workflows()) {
            Stream.of(steps(workflow), layout(workflow)).forEach(part -> parts.put(part.path(), part));
        }
        return parts;
    }

    T read(String file, Yaml parsed) {
        return Section.read(file, element, parsed, reader);
    }

    /** The file's text, changed from its earlier text as little as can be. */
    String patch(String earlier) {
        Yaml parsed = YamlReader.read(path, earlier);
        Yaml.Mapping after = writer.apply(value);
        return new YamlPatch(earlier, parsed).apply(writer.apply(read(path, parsed)), after, text -> {
            try {
                return Yaml.same(writer.apply(read(path, YamlReader.read(path, text))), after);
            } catch (Failure brokenByThePatch) {
                return false;
            }
        });
    }

    String freshText() {
        return YamlWriter.write(writer.apply(value));
    }
}
