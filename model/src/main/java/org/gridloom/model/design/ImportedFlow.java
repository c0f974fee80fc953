package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * The nodes of an imported workflow that links make needless.
 *
 * @param kill the kill node that a failure leads to where no link says otherwise
 * @param killMessage its message, unless it is also a stop step
 * @param forks the name of each fork, with its join's
 * @param sharedHandlers the handlers that parallel branches shared when it was imported
 * @param transitions all its transitions, if links cannot express them; they count until a link is changed
 */
@RecordBuilder
public record ImportedFlow(
        String kill,
        String killMessage,
        String end,
        Map<String, String> forks,
        List<String> sharedHandlers,
        Map<String, List<String>> transitions)
        implements ImportedFlowBuilder.With {
    public static final ImportedFlow NONE = new ImportedFlow("", "", "", Map.of(), List.of(), Map.of());

    public ImportedFlow {
        forks = Ordered.copyOf(forks);
        sharedHandlers = List.copyOf(sharedHandlers);
        transitions = Ordered.copyOf(transitions);
    }

    /** With each mention of a step changed. */
    public ImportedFlow withSteps(UnaryOperator<String> rename) {
        Map<String, List<String>> renamed = new LinkedHashMap<>();
        transitions.forEach((node, targets) ->
                renamed.put(rename.apply(node), targets.stream().map(rename).toList()));
        return with().kill(rename.apply(kill))
                .sharedHandlers(sharedHandlers.stream().map(rename).toList())
                .transitions(renamed)
                .build();
    }
}
