package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/** What only Oozie knows about a view. Its file is a file of datasets, or the coordinator that declares it. */
@RecordBuilder
public record DatasetSettings(Origin origin, String initialInstance, String timeZone)
        implements DatasetSettingsBuilder.With {
    /** The schema of a dataset that a coordinator declares itself. */
    public static final String INLINE = "coordinator";

    public static final DatasetSettings NONE = new DatasetSettings(Origin.NONE, "", "");

    DatasetSettings withTexts(UnaryOperator<String> change) {
        return new DatasetSettings(origin.withTexts(change), change.apply(initialInstance), change.apply(timeZone));
    }
}
