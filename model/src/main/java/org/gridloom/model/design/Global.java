package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The settings that all of a workflow's Oozie actions share. */
@RecordBuilder
public record Global(
        String resourceManager,
        String nameNode,
        Map<String, String> launcher,
        List<String> jobXml,
        Map<String, String> configuration)
        implements GlobalBuilder.With {
    public static final Global NONE = new Global("", "", Map.of(), List.of(), Map.of());

    public Global {
        launcher = Ordered.copyOf(launcher);
        jobXml = List.copyOf(jobXml);
        configuration = Ordered.copyOf(configuration);
    }

    Global withTexts(UnaryOperator<String> change) {
        return new Global(
                change.apply(resourceManager),
                change.apply(nameNode),
                Ordered.mapValues(launcher, change),
                jobXml.stream().map(change).toList(),
                Ordered.mapValues(configuration, change));
    }
}
