package org.gridloom.exporters.azkaban;

import static org.assertj.core.api.Assertions.assertThat;

import azkaban.flow.Flow;
import azkaban.flow.FlowProps;
import azkaban.flow.Node;
import azkaban.project.FlowLoader;
import azkaban.project.FlowLoaderFactory;
import azkaban.project.FlowLoaderUtils;
import azkaban.utils.Props;
import azkaban.utils.PropsUtils;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.FileTree;

/** A project as Azkaban's own loader reads it. */
record RealAzkaban(Path folder, Map<String, Flow> flows) {
    /** Fails if the loader reports an error. */
    static RealAzkaban load(FileTree tree, Path folder) {
        Destination.write(tree, folder);
        FlowLoader loader = new FlowLoaderFactory(new Props()).createFlowLoader(folder.toFile());
        loader.loadProjectFlow(new azkaban.project.Project(1, "test"), folder.toFile());
        assertThat(loader.getErrors()).isEmpty();
        return new RealAzkaban(folder, loader.getFlowMap());
    }

    /** The dependencies of each job of a flow. */
    Map<String, Set<String>> graph(String flow) {
        Map<String, Set<String>> graph = new TreeMap<>();
        flows.get(flow).getNodes().forEach(node -> graph.put(node.getId(), new TreeSet<>()));
        flows.get(flow).getEdges().forEach(edge -> graph.get(edge.getTargetId()).add(edge.getSourceId()));
        return graph;
    }

    /** What a job runs with, in a flow that started on 2024-03-01 at 00:30 with these flow parameters. */
    Map<String, String> values(String flow, String job, Map<String, String> parameters) {
        Node node = flows.get(flow).getNode(job);
        Props start = Props.of(
                "azkaban.flow.start.year",
                "2024",
                "azkaban.flow.start.month",
                "03",
                "azkaban.flow.start.day",
                "01",
                "azkaban.flow.start.hour",
                "00",
                "azkaban.flow.start.minute",
                "30",
                "azkaban.flow.execid",
                "7");
        Props overridden = new Props(inherited(flows.get(flow), node.getPropsSource(), start));
        overridden.putAll(parameters);
        return PropsUtils.resolveProps(read(node.getJobSource(), overridden)).getFlattened();
    }

    /** The configuration of a Flow 2.0 node, with that of the flows around it. The path is like {@code flow:child:job}. */
    Map<String, String> config(String path) {
        int colon = path.lastIndexOf(':');
        Map<String, String> values = new TreeMap<>(colon < 0 ? Map.of() : config(path.substring(0, colon)));
        values.putAll(FlowLoaderUtils.getPropsFromYamlFile(path, flowFile(path.split(":", -1)[0]))
                .getFlattened());
        return values;
    }

    File flowFile(String flow) {
        return folder.resolve(flow + ".flow").toFile();
    }

    private Props inherited(Flow flow, String source, Props start) {
        if (source == null) {
            return start;
        }
        FlowProps file = flow.getFlowProps(source);
        return read(source, inherited(flow, file.getInheritedSource(), start));
    }

    private Props read(String source, Props parent) {
        try {
            return new Props(parent, folder.resolve(source).toFile());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
