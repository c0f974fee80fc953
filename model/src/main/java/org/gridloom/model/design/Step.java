package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * One node of a workflow, with the links that lead to it.
 *
 * @param condition a scheduler's expression that must also hold for the step to start
 * @param grids the grids on which the step is present; all, if empty
 * @param folder where its paths start among the project's files, and where an imported job file lies
 */
@RecordBuilder
public record Step(
        String name,
        Action action,
        List<Link> links,
        List<ViewUse> reads,
        List<ViewUse> writes,
        StartRule start,
        String condition,
        boolean disabled,
        List<String> grids,
        String folder,
        String note)
        implements Named, StepBuilder.With {

    public Step {
        links = Link.inFileOrder(links);
        reads = List.copyOf(reads);
        writes = List.copyOf(writes);
        grids = List.copyOf(grids);
    }

    public static Step of(String name, Action action) {
        return new Step(
                name, action, List.of(), List.of(), List.of(), StartRule.BY_LINKS, "", false, List.of(), "", "");
    }

    public boolean isAbsentOn(String grid) {
        return disabled || !(grids.isEmpty() || grids.contains(grid));
    }

    public Step withLink(Link link) {
        return withLinks(Stream.concat(links.stream(), Stream.of(link)).toList());
    }
}
