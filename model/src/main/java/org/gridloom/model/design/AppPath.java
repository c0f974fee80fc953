package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/**
 * How an imported file names the application that it runs.
 *
 * @param leadsTo the file that the path was found to mean; once the reference is to another, the path no longer counts
 */
@RecordBuilder
public record AppPath(String written, String leadsTo) implements AppPathBuilder.With {
    public static final AppPath NONE = new AppPath("", "");

    public boolean stillLeadsTo(String file) {
        return !written.isEmpty() && leadsTo.equals(file);
    }

    AppPath withTexts(UnaryOperator<String> change) {
        return withWritten(change.apply(written));
    }
}
