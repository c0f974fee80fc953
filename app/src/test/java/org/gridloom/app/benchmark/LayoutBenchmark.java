package org.gridloom.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.layout.ElkLayout;
import org.pcollections.HashTreePMap;

/** Times {@code gridloom render} of a design without positions beside Graphviz's {@code dot}, and judges both layouts. */
final class LayoutBenchmark {
    private static final double POINTS_AN_INCH = 72;

    private LayoutBenchmark() {}

    static void run(Path work) throws Exception {
        Table.header("Design", "Jobs", "Gridloom", "dot", "Times as fast", "Overlaps", "dot's", "Crossings", "dot's");
        for (int jobs : List.of(5_000, 10_000)) {
            compare("Layers", BenchmarkProjects.layered(jobs, (int) Math.sqrt(jobs)), work.resolve("layers" + jobs));
            compare("Random", BenchmarkProjects.random(jobs), work.resolve("random" + jobs));
        }
    }

    private static void compare(String design, Project project, Path folder) throws Exception {
        ProjectFolder.create(folder, project);
        Workflow workflow = project.workflows().get(BenchmarkProjects.WORKFLOW);
        Diagram unplaced = Diagram.of(project, workflow, GridChoice.DEFAULTS);
        Path graph = Files.writeString(Path.of(folder + ".dot"), graph(unplaced));
        Path plain = Path.of(folder + ".plain");
        double own = Stopwatch.median(
                3, attempt -> Stopwatch.execute(Stopwatch.LAUNCHER, "render", folder, "--out", folder + ".svg"));
        double peer = Stopwatch.once(attempt -> Stopwatch.execute("dot", "-Tplain", "-o" + plain, graph));
        Function<Map<NodeId, Point>, Tangle> judge = places ->
                new Tangle(Diagram.of(project, workflow.withPositions(HashTreePMap.from(places)), GridChoice.DEFAULTS));
        Tangle ours = judge.apply(new ElkLayout().arrange(unplaced));
        Tangle theirs = judge.apply(places(plain));
        Table.row(
                design,
                workflow.steps().size(),
                own,
                peer,
                peer / own,
                ours.overlaps(),
                theirs.overlaps(),
                ours.crossings(),
                theirs.crossings());
    }

    /** With the sizes and gaps of Gridloom's own layout. */
    private static String graph(Diagram diagram) {
        StringBuilder graph = new StringBuilder("digraph { nodesep=0.5 ranksep=0.61 node [shape=box fixedsize=true]\n");
        diagram.shapes()
                .forEach(shape -> graph.append(String.format(
                        Locale.ROOT,
                        "%s [width=%.3f height=%.3f]%n",
                        shape.id().name(),
                        shape.box().width() / POINTS_AN_INCH,
                        shape.box().height() / POINTS_AN_INCH)));
        diagram.lines().stream()
                .map(Line::connection)
                .forEach(line -> graph.append(
                        line.source().name() + " -> " + line.target().name() + "\n"));
        return graph.append('}').toString();
    }

    private static Map<NodeId, Point> places(Path plain) throws IOException {
        ToIntFunction<String> points = inches -> (int) Math.round(Double.parseDouble(inches) * POINTS_AN_INCH);
        return Files.readAllLines(plain).stream()
                .filter(line -> line.startsWith("node "))
                .map(line -> line.split(" ", 5))
                .collect(Collectors.toMap(
                        words -> NodeId.step(words[1]),
                        words -> new Point(points.applyAsInt(words[2]), -points.applyAsInt(words[3]))));
    }
}
