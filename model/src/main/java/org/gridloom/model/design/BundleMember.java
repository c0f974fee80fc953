package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/** One use of a schedule in a bundle. Without a schedule, it runs the coordinator at its path on the cluster. */
@RecordBuilder
public record BundleMember(String name, String schedule, Map<String, String> parameters, AppPath path)
        implements Named, BundleMemberBuilder.With {
    public BundleMember {
        parameters = Ordered.copyOf(parameters);
    }

    public static BundleMember of(String schedule) {
        return new BundleMember(schedule, schedule, Map.of(), AppPath.NONE);
    }
}
