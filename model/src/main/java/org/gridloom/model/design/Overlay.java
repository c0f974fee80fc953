package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What one use of a workflow changes about one of its steps.
 *
 * @param job settings laid over the job's own
 * @param after success links in place of all the step's links
 */
@RecordBuilder
public record Overlay(Job job, Optional<List<String>> after, Optional<Boolean> disabled)
        implements OverlayBuilder.With {
    public static final Overlay NOTHING = new Overlay(Job.ofType(""), Optional.empty(), Optional.empty());

    public Step applyTo(Step step) {
        return step.withLinks(
                        after.map(sources -> sources.stream().map(Link::after).toList())
                                .orElse(step.links()))
                .withDisabled(disabled.orElse(step.disabled()));
    }
}
