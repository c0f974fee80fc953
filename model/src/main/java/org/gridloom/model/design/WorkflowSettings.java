package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What only Oozie knows about a workflow.
 *
 * @param defaults its {@code config-default.xml}
 * @param jobProperties added to the {@code job.properties} that start it
 */
@RecordBuilder
public record WorkflowSettings(
        Origin origin,
        Global global,
        ByName<Credential> credentials,
        Map<String, String> sla,
        Map<String, String> defaults,
        Map<String, String> jobProperties,
        ImportedFlow flow)
        implements WorkflowSettingsBuilder.With {
    public static final WorkflowSettings NONE = new WorkflowSettings(
            Origin.NONE, Global.NONE, ByName.empty(), Map.of(), Map.of(), Map.of(), ImportedFlow.NONE);

    public WorkflowSettings {
        sla = Ordered.copyOf(sla);
        defaults = Ordered.copyOf(defaults);
        jobProperties = Ordered.copyOf(jobProperties);
    }

    public WorkflowSettings withTexts(UnaryOperator<String> change) {
        return equals(NONE)
                ? this
                : new WorkflowSettings(
                        origin.withTexts(change),
                        global.withTexts(change),
                        credentials.map(credential ->
                                credential.withProperties(Ordered.mapValues(credential.properties(), change))),
                        Ordered.mapValues(sla, change),
                        Ordered.mapValues(defaults, change),
                        Ordered.mapValues(jobProperties, change),
                        flow.withKillMessage(change.apply(flow.killMessage())));
    }
}
