package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What only Oozie knows about a step.
 *
 * @param schema the version of its action's schema; {@link #WORKFLOW_SCHEMA} for an imported one that has none of its own
 * @param credentials names of the workflow's credentials, with commas between them
 * @param sla by the names of the elements of {@code sla:info}
 * @param isolated whether a child gets its parameters alone, and not all its parent's properties
 * @param kept as in {@link Origin}
 */
@RecordBuilder
public record ActionSettings(
        String schema,
        String credentials,
        String retries,
        String retryInterval,
        String retryPolicy,
        Map<String, String> sla,
        AppPath path,
        boolean isolated,
        Map<String, String> kept)
        implements ActionSettingsBuilder.With {
    public static final String WORKFLOW_SCHEMA = "workflow";
    public static final ActionSettings NONE =
            new ActionSettings("", "", "", "", "", Map.of(), AppPath.NONE, false, Map.of());

    public ActionSettings {
        sla = Ordered.copyOf(sla);
        kept = Ordered.copyOf(kept);
    }

    public ActionSettings withTexts(UnaryOperator<String> change) {
        return equals(NONE)
                ? this
                : new ActionSettings(
                        schema,
                        change.apply(credentials),
                        change.apply(retries),
                        change.apply(retryInterval),
                        change.apply(retryPolicy),
                        Ordered.mapValues(sla, change),
                        path.withTexts(change),
                        isolated,
                        kept);
    }
}
