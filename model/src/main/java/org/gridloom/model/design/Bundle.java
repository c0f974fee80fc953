package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;

/** Schedules that are started and stopped together. One schedule may be listed many times. */
@RecordBuilder
public record Bundle(String name, ByName<BundleMember> members, BundleSettings oozie)
        implements Named, BundleBuilder.With {
    public static Bundle of(String name, List<BundleMember> members) {
        return new Bundle(name, ByName.of(members), BundleSettings.NONE);
    }

    public Bundle withTexts(UnaryOperator<String> change) {
        return new Bundle(
                name,
                members.map(member -> member.withParameters(Ordered.mapValues(member.parameters(), change))
                        .withPath(member.path().withTexts(change))),
                oozie.withTexts(change));
    }
}
