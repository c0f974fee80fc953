package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.Map;

/** Every job takes plain properties; only JVM jobs take JVM ones, and only Hadoop jobs take Hadoop ones. */
@RecordBuilder
public record PropertyGroups(Map<String, String> plain, Map<String, String> jvm, Map<String, String> hadoop)
        implements PropertyGroupsBuilder.With {
    public static final PropertyGroups NONE = new PropertyGroups(Map.of(), Map.of(), Map.of());

    public PropertyGroups {
        plain = Ordered.copyOf(plain);
        jvm = Ordered.copyOf(jvm);
        hadoop = Ordered.copyOf(hadoop);
    }

    /** These properties first, then those of the base that fill a gap. */
    public PropertyGroups over(PropertyGroups base) {
        if (isEmpty() || base.isEmpty()) {
            return isEmpty() ? base : this;
        }
        return new PropertyGroups(fill(plain, base.plain), fill(jvm, base.jvm), fill(hadoop, base.hadoop));
    }

    public boolean isEmpty() {
        return plain.isEmpty() && jvm.isEmpty() && hadoop.isEmpty();
    }

    private static Map<String, String> fill(Map<String, String> own, Map<String, String> base) {
        Map<String, String> all = new LinkedHashMap<>(own);
        base.forEach(all::putIfAbsent);
        return all;
    }
}
