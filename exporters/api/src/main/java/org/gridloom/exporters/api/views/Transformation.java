package org.gridloom.exporters.api.views;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Slice;

/**
 * The steps that compute a view.
 *
 * @param written the instance that a run writes
 * @param inputs what those steps read and do not write
 */
public record Transformation(String root, Slice slice, ViewUse written, List<ViewUse> inputs, String checksum) {
    /** Starts the name of the empty file, among an instance's data, whose name ends in the checksum of what wrote it. */
    static final String MARKER = "_checksum-";

    /** By the ids of their views. Where several roots write a view, the first counts. */
    public static Map<String, Transformation> allOf(ResolvedProject design) {
        Map<String, Transformation> all = new LinkedHashMap<>();
        Checksums checksums = new Checksums(design);
        for (String root : design.roots()) {
            Map<ViewUse, Set<Address>> writers = new LinkedHashMap<>();
            design.withChildren(root)
                    .forEach(workflow -> workflow.steps()
                            .forEach(step -> step.writes()
                                    .forEach(use -> writers.computeIfAbsent(use, none -> new HashSet<>())
                                            .add(step.address()))));
            writers.forEach((use, steps) -> all.computeIfAbsent(use.view(), view -> {
                Slice slice = new Slice(Slice.Reach.PREPARED, steps);
                ResolvedProject part = slice.of(design, root);
                return new Transformation(
                        root, slice, use, part.awaitedBy(root), checksums.of(part.withChildren(root)));
            }));
        }
        return all;
    }

    /** The part with a step that records each view's checksum beside its data, which is how a later edit is noticed. */
    public static ResolvedProject recording(ResolvedProject part, ResolvedProject whole) {
        if (whole.views().isEmpty()) {
            return part;
        }
        Map<String, Transformation> all = allOf(whole);
        return part.withWorkflows(Ordered.mapValues(part.workflows(), workflow -> {
            List<ResolvedStep> steps = new ArrayList<>(workflow.steps());
            workflow.steps().stream()
                    .flatMap(step -> step.writes().stream())
                    .distinct()
                    .forEach(use -> {
                        ResolvedView view = part.views().get(use.view());
                        if (view.storage() == View.Storage.FILES && all.containsKey(use.view())) {
                            record(
                                    steps,
                                    view.flags(use),
                                    view.locations(use).stream()
                                            .map(folder -> folder + "/" + MARKER
                                                    + all.get(use.view()).checksum())
                                            .toList());
                        }
                    });
            return workflow.withSteps(steps);
        }));
    }

    /** Only beside a done flag: without one the location may be a single file. */
    private static void record(List<ResolvedStep> steps, List<String> flags, List<String> markers) {
        steps.replaceAll(step -> step.work().equals(new Work.MarkDone(flags))
                ? step.withWork(new Work.MarkDone(
                        Stream.concat(markers.stream(), flags.stream()).toList()))
                : step);
    }
}
