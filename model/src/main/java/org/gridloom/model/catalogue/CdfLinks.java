package org.gridloom.model.catalogue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;

/**
 * A CDF job's keys for the views on one of its sides. Each is named {@code VIEW.KEY} or, for one of several links to
 * the same view, {@code VIEW@-1.KEY}.
 */
public record CdfLinks(Map<String, String> table) {
    /** What one of a step's links is called in the table. */
    public static String name(ViewUse use, List<ViewUse> side) {
        return side.stream().filter(other -> other.view().equals(use.view())).count() > 1 ? use.text() : use.view();
    }

    /** The alias of a source that sets none. */
    public static String defaultAlias(String link) {
        return link.replaceFirst("@.*\\.\\.", "@")
                .replaceFirst("@0$", "")
                .replace("@-", "_minus")
                .replaceAll("[@-]", "_");
    }

    /** The name by which the SQL knows a source with these keys. */
    public static String tableName(View view, String link, Map<String, String> keys) {
        return view.storage() == View.Storage.ELASTICSEARCH
                ? view.location() + "-" + keys.getOrDefault("es.type", CdfKeys.fallback(Fields.CDF_SOURCES, "es.type"))
                : keys.getOrDefault("alias", defaultAlias(link));
    }

    /** The links that have keys. */
    public List<String> names() {
        return table.keySet().stream()
                .map(key -> key.replaceFirst("(?s)(?<!\\.)\\.(?!\\.).*", ""))
                .distinct()
                .toList();
    }

    public Map<String, String> keysOf(String link) {
        Map<String, String> keys = Field.withPrefix(table, link + ".");
        // Those belong to a range that starts at this link's instance.
        keys.keySet().removeIf(key -> key.startsWith("."));
        return keys;
    }

    /** Replaces one link's keys. Those that stay keep their places. */
    public CdfLinks with(String link, Map<String, String> keys) {
        Map<String, String> changed = new LinkedHashMap<>(table);
        keysOf(link).keySet().stream()
                .filter(key -> !keys.containsKey(key))
                .forEach(key -> changed.remove(link + "." + key));
        keys.forEach((key, value) -> changed.put(link + "." + key, value));
        return new CdfLinks(Ordered.copyOf(changed));
    }

    /** After a view's rename. Its links among the sources keep their aliases, by which the SQL knows them. */
    public CdfLinks renamed(String view, String name, List<ViewUse> sources) {
        Map<String, String> pinned = new LinkedHashMap<>(table);
        sources.stream()
                .filter(use -> use.view().equals(view))
                .map(use -> name(use, sources))
                .forEach(link -> pinned.putIfAbsent(link + ".alias", defaultAlias(link)));
        Map<String, String> renamed = new LinkedHashMap<>();
        pinned.forEach((key, value) -> renamed.put(
                key.startsWith(view + ".") || key.startsWith(view + "@") ? name + key.substring(view.length()) : key,
                value));
        return new CdfLinks(renamed);
    }

    /** Gives one link's keys to another. */
    public CdfLinks moved(String from, String to) {
        return with(from, Map.of()).with(to, keysOf(from));
    }
}
