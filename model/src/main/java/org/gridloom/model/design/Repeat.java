package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * Makes one step of each item of a list; in each, {@code ${def:variable}} is the item.
 *
 * @param items with commas between them; usually a definition
 */
@RecordBuilder
public record Repeat(String variable, String items) implements RepeatBuilder.With {
    public static final Repeat NONE = new Repeat("", "");
}
