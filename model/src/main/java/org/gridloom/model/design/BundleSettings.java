package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/** What only Oozie knows about a bundle. The kick-off time is in Oozie's form. */
@RecordBuilder
public record BundleSettings(Origin origin, Declarations declared, String kickOff)
        implements BundleSettingsBuilder.With {
    public static final BundleSettings NONE = new BundleSettings(Origin.NONE, Declarations.NONE, "");

    BundleSettings withTexts(UnaryOperator<String> change) {
        return new BundleSettings(origin.withTexts(change), declared.withTexts(change), change.apply(kickOff));
    }
}
