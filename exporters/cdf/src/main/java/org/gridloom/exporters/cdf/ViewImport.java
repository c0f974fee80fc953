package org.gridloom.exporters.cdf;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;

/** Makes views of sources and outputs. Apps that name the same data in the same way share a view. */
final class ViewImport {
    private final Map<String, View> views = new LinkedHashMap<>();
    private final Map<View, String> namesByContent = new HashMap<>();
    private final UnaryOperator<String> unusedName = Names.unusedInTurn(views::containsKey);

    /** A view, and the keys that the job must hold for the export to equal the original. */
    record Linked(View view, Keys own) {}

    ByName<View> all() {
        return ByName.of(views.values());
    }

    /** The view differs from those taken, since each entry of an app has keys of its own. */
    Linked source(Keys entry, Set<ViewUse> taken) {
        View blank = blank(ViewKeys.storageOf(entry.get("type")));
        UnaryOperator<String> value = key -> entry.all().getOrDefault(key, CdfKeys.fallback(Fields.CDF_SOURCES, key));
        boolean split = blank.storage() == View.Storage.HIVE
                && !entry.get("database").isBlank()
                && entry.get("table").matches("[^.]+");
        View content = switch (blank.storage()) {
            case FILES -> delimited(blank.withLocation(entry.get("path")).withFormat(value.apply("format")), value);
            case ELASTICSEARCH -> blank.withLocation(value.apply("es.index"));
            case JDBC ->
                blank.withLocation(entry.get("jdbcUrl"))
                        .withTable(entry.get("query"))
                        .withUser(entry.get("user"));
            default -> blank.withLocation((split ? entry.get("database") + "." : "") + entry.get("table"));
        };
        View view =
                add(located(content), entry.has("alias") ? entry.get("alias") : lastName(content.location()), taken);
        Keys marks = split ? Keys.NONE.marked(Keys.Mark.SPLIT, "table") : Keys.NONE;
        Keys derived = ViewKeys.source(view, view.location(), view.name(), marks);
        return new Linked(view, difference(new Keys(Ordered.merged(entry.all(), marks.all())), derived));
    }

    Linked output(Keys entry, String code, Set<ViewUse> taken) {
        String type = entry.get("output_type");
        View content = switch (ViewKeys.outputStorage(type)) {
            case HIVE -> located(blank(View.Storage.HIVE).withLocation(entry.get("hive_db_tbl_name")));
            case ELASTICSEARCH -> located(blank(View.Storage.ELASTICSEARCH).withLocation(entry.get("idx_name")));
            default -> {
                View files = located(blank(View.Storage.FILES)
                        .withLocation(entry.get("output"))
                        .withFormat(type.isEmpty() ? "csv" : type));
                yield delimited(files, key -> CdfKeys.fallback(Fields.CDF_SOURCES, key))
                        .withLocation(files.location() + (ViewKeys.isDated(files, entry) ? ViewKeys.DATED_FOLDER : ""));
            }
        };
        View view = add(content, code + "-" + (type.isEmpty() ? "csv" : type), taken);
        Keys derived = ViewKeys.output(view, view.location(), entry.only("output_partition"::equals));
        return new Linked(view, difference(entry, derived.without("output_partition")));
    }

    private static Keys difference(Keys entry, Keys derived) {
        Keys own = entry;
        for (Map.Entry<String, String> key : derived.values().entrySet()) {
            if (!entry.has(key.getKey())) {
                own = own.marked(Keys.Mark.LEFT_OUT, key.getKey());
            } else if (entry.get(key.getKey()).equals(key.getValue())) {
                own = own.without(key.getKey());
            }
        }
        return own;
    }

    /** CDF neither waits for flags nor writes them. */
    private static View blank(View.Storage storage) {
        return View.named("").withStorage(storage).withDoneFlag(storage == View.Storage.FILES ? View.NO_FLAG : "");
    }

    private static View located(View view) {
        return view.location().isBlank() ? view.withLocation(ViewKeys.NO_LOCATION) : view;
    }

    private static View delimited(View view, UnaryOperator<String> value) {
        return ViewKeys.isDelimited(view)
                ? view.withDelimiter(value.apply("delimiter"))
                        .withHeader(Boolean.toString(!value.apply("header").equalsIgnoreCase("false")))
                : view;
    }

    private static String lastName(String location) {
        return location.replaceAll("\\$\\{[^}]*}", "").replaceFirst("\\W+$", "").replaceFirst("(?s).*[./]", "");
    }

    private View add(View content, String wanted, Set<ViewUse> taken) {
        String shared = namesByContent.get(content);
        if (shared != null && !taken.contains(ViewUse.current(shared))) {
            return views.get(shared);
        }
        String stem = Names.identifier(wanted.isBlank() ? "source" : wanted);
        String name = unusedName.apply(stem);
        namesByContent.putIfAbsent(content, name);
        views.put(name, content.withName(name));
        return views.get(name);
    }
}
