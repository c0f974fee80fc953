package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * One node of a workflow, with the links that lead to it.
 *
 * @param condition a scheduler's expression that must also hold for the step to start
 * @param grids the grids on which the step is present; all, if empty
 * @param onlyIf a test of definitions that must hold for it to be present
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
        String onlyIf,
        Repeat repeat,
        String folder,
        String note,
        ActionSettings oozie)
        implements Named, StepBuilder.With {

    public Step {
        links = Link.inFileOrder(links);
        reads = List.copyOf(reads);
        writes = List.copyOf(writes);
        grids = List.copyOf(grids);
    }

    public static Step of(String name, Action action) {
        return new Step(
                name,
                action,
                List.of(),
                List.of(),
                List.of(),
                StartRule.BY_LINKS,
                "",
                false,
                List.of(),
                "",
                Repeat.NONE,
                "",
                "",
                ActionSettings.NONE);
    }

    public boolean isAbsentOn(String grid) {
        return disabled || !(grids.isEmpty() || grids.contains(grid));
    }

    /** A condition that is nothing but one of Azkaban's macros becomes the start rule. */
    public Step withAzkabanCondition(String text) {
        return Words.parse(StartRule.class, text.replace('_', '-'))
                .filter(rule -> rule.watchesOutcomes() && !links.isEmpty() && !text.contains("-"))
                .map(this::withStart)
                .orElseGet(() -> withCondition(text));
    }

    public Step withLink(Link link) {
        return withLinks(Stream.concat(links.stream(), Stream.of(link)).toList());
    }
}
