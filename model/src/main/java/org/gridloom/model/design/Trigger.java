package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/** Something outside that an Azkaban flow trigger waits for, in the terms of the server's plugin for it. */
@RecordBuilder
public record Trigger(String name, String type, Map<String, String> parameters) implements Named, TriggerBuilder.With {
    public Trigger {
        parameters = Ordered.copyOf(parameters);
    }
}
