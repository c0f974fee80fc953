package org.gridloom.app.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.edit.Search;
import org.gridloom.model.problem.Address;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.pcollections.HashTreePMap;

/** Times opening, saving and searching designs of several shapes, in milliseconds of one thread's CPU time. */
final class StoreBenchmark {
    private final CpuClock clock = new CpuClock("main");
    private final List<String> cells = new ArrayList<>();

    private StoreBenchmark() {}

    public static void main(String[] arguments) {
        List<Map.Entry<String, IntFunction<List<Workflow>>>> shapes = List.of(
                Map.entry("One chain", steps -> List.of(workflow("w", chain(steps)))),
                Map.entry("One fan", steps -> List.of(workflow("w", fan(steps)))),
                Map.entry("Workflows of 100", StoreBenchmark::many),
                Map.entry("50 deep", StoreBenchmark::nested));
        shapes.forEach(shape -> row(shape.getValue().apply(5_000)));
        System.out.println(
                "| Shape | Steps | First save | Open | Save an edit | Search | Replace all, save | Rename, save |");
        System.out.println("| --- ".repeat(8) + "|");
        for (Map.Entry<String, IntFunction<List<Workflow>>> shape : shapes) {
            for (int steps : List.of(10_000, 100_000)) {
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %,d | %s |%n",
                        shape.getKey(),
                        steps,
                        row(shape.getValue().apply(steps)));
            }
        }
    }

    private static String row(List<Workflow> workflows) {
        return Designs.inTemporaryFolder(
                folder -> new StoreBenchmark().measure(Project.named("p").withWorkflows(ByName.of(workflows)), folder));
    }

    private String measure(Project design, Path folder) {
        time(() -> ProjectFolder.create(folder, design));
        ProjectFolder opened = time(() -> ProjectFolder.open(folder));
        ProjectFolder edited = time(() -> opened.save(opened.project()
                .updateWorkflow("w", workflow -> workflow.updateStep("s1", step -> step.withNote("edited")))));
        Search search = Search.of("echo", false, true);
        List<Search.Hit> hits = time(() -> search.in(edited.project()));
        ProjectFolder replaced = time(() -> edited.save(search.replace(edited.project(), hits, "printf")));
        time(() -> replaced.save(ElementEdits.rename(Address.workflow("w"), "v").applyTo(replaced.project())));
        return String.join(" | ", cells);
    }

    private <T> T time(Supplier<T> work) {
        double start = clock.millis();
        T result = work.get();
        cells.add(String.format(Locale.ROOT, "%,.0f", clock.millis() - start));
        return result;
    }

    private static List<Workflow> many(int steps) {
        return IntStream.range(0, steps / 100)
                .mapToObj(number -> workflow(number == 0 ? "w" : "w/" + number, chain(100)))
                .toList();
    }

    private static List<Workflow> nested(int steps) {
        return IntStream.range(0, 50)
                .mapToObj(depth -> workflow("w" + "/c".repeat(depth), chain(steps / 50))
                        .updateStep(
                                "s0",
                                step -> depth == 49
                                        ? step
                                        : step.withAction(Action.Child.of("w" + "/c".repeat(depth + 1)))))
                .toList();
    }

    private static List<Step> chain(int steps) {
        return IntStream.range(0, steps)
                .mapToObj(number -> step(number, number == 0 ? IntStream.empty() : IntStream.of(number - 1)))
                .toList();
    }

    private static List<Step> fan(int steps) {
        return IntStream.range(0, steps)
                .mapToObj(number -> step(
                        number,
                        number == steps - 1 ? IntStream.range(1, number) : IntStream.range(0, Math.min(1, number))))
                .toList();
    }

    private static Step step(int number, IntStream after) {
        return Step.of("s" + number, Designs.command("echo " + number))
                .withLinks(after.mapToObj(source -> Link.after("s" + source)).toList());
    }

    private static Workflow workflow(String name, List<Step> steps) {
        return Workflow.named(name)
                .withSteps(ByName.of(steps))
                .withPositions(HashTreePMap.from(steps.stream()
                        .collect(Collectors.toMap(step -> NodeId.step(step.name()), step -> new Point(0, 0)))));
    }
}
