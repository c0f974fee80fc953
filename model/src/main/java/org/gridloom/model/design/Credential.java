package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/** How Oozie fetches a token for a service, such as {@code hcat}, {@code hive2} or {@code hbase}. It holds no secret itself. */
@RecordBuilder
public record Credential(String name, String type, Map<String, String> properties)
        implements Named, CredentialBuilder.With {
    public Credential {
        properties = Ordered.copyOf(properties);
    }
}
