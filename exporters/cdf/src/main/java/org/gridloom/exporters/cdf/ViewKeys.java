package org.gridloom.exporters.cdf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Words;

/** The keys of a source or an output, made of its view and of the job's own keys for it. The job's win. */
final class ViewKeys {
    /** The location of an imported entry that names none. */
    static final String NO_LOCATION = "(not set)";

    static final String UNUSED = "unused";
    static final String DATED_FOLDER = "/run_date=" + Variables.DATE;

    private ViewKeys() {}

    /** CDF tests a source's type for these words, in this order. */
    static View.Storage storageOf(String type) {
        return Stream.of(View.Storage.FILES, View.Storage.ELASTICSEARCH, View.Storage.JDBC)
                .filter(storage -> type.contains(typeOf(storage)))
                .findFirst()
                .orElse(View.Storage.HIVE);
    }

    static View.Storage outputStorage(String outputType) {
        return switch (outputType.toLowerCase(Locale.ROOT)) {
            case "hive" -> View.Storage.HIVE;
            case "elastic" -> View.Storage.ELASTICSEARCH;
            default -> View.Storage.FILES;
        };
    }

    static String format(View view) {
        return view.format().isEmpty() ? "csv" : view.format().toLowerCase(Locale.ROOT);
    }

    /** CDF takes every format that it does not know for csv. */
    static boolean isDelimited(View view) {
        return !Set.of("parquet", "json").contains(format(view));
    }

    /** Whether CDF adds the folder of the run's date to the output's path. */
    static boolean isDated(View view, Keys own) {
        return !format(view).equals("json") && !own.has("output_partition");
    }

    /** Where CDF writes if an app has no {@code outputs}. */
    static String stagingFolder(String code) {
        return "${DE_OUTPUT_ROOT_PATH}/" + code;
    }

    static Keys source(View view, String location, String link, Keys own) {
        Map<String, String> keys = new LinkedHashMap<>();
        if (view.storage() != View.Storage.ELASTICSEARCH && !own.is(Keys.Mark.LEFT_OUT, "alias")) {
            keys.put("alias", CdfLinks.defaultAlias(link));
        }
        String type = typeOf(view.storage());
        keys.put("type", own.get("type").contains("driver") ? type + " driver" : type);
        int dot = own.is(Keys.Mark.SPLIT, "table") ? location.lastIndexOf('.') : -1;
        switch (view.storage()) {
            case FILES -> addFile(view, location, own, keys);
            case ELASTICSEARCH -> keys.put("es.index", location);
            case JDBC -> keys.putAll(Map.of("jdbcUrl", location, "query", view.table(), "user", view.user()));
            default -> keys.put("table", location.substring(dot + 1));
        }
        if (dot >= 0 && view.storage() == View.Storage.HIVE) {
            keys.put("database", location.substring(0, dot));
        }
        boolean typeFits = storageOf(own.get("type")) == view.storage();
        return merge(Fields.CDF_SOURCES, keys, typeFits ? own : own.without("type"));
    }

    static Keys output(View view, String location, Keys own) {
        Map<String, String> keys = new LinkedHashMap<>();
        if (view.storage() == View.Storage.FILES) {
            boolean dated = isDated(view, own) && location.endsWith(DATED_FOLDER);
            keys.put("output_type", format(view));
            keys.put("output", location.substring(0, location.length() - (dated ? DATED_FOLDER.length() : 0)));
        } else {
            boolean hive = view.storage() == View.Storage.HIVE;
            keys.put("output_type", hive ? "hive" : "elastic");
            keys.put(hive ? "hive_db_tbl_name" : "idx_name", location);
            // CDF insists on this key, and then ignores it.
            keys.put("output", own.is(Keys.Mark.LEFT_OUT, "output") ? NO_LOCATION : UNUSED);
        }
        return merge(Fields.CDF_OUTPUTS, keys, own);
    }

    private static void addFile(View view, String location, Keys own, Map<String, String> keys) {
        keys.put("path", location);
        keys.put("format", format(view));
        if (!isDelimited(view)) {
            return;
        }
        keys.put("delimiter", view.delimiter().isEmpty() ? "," : view.delimiter());
        if (!own.is(Keys.Mark.LEFT_OUT, "quote")) {
            keys.put("quote", "\"");
        }
        if (!view.header().isEmpty()) {
            keys.put("header", Words.truth(view.header()).orElse(true).toString());
        }
    }

    private static Keys merge(Field table, Map<String, String> derived, Keys own) {
        derived.entrySet()
                .removeIf(key -> own.is(Keys.Mark.LEFT_OUT, key.getKey())
                        && List.of(NO_LOCATION, CdfKeys.fallback(table, key.getKey()))
                                .contains(key.getValue()));
        return new Keys(Ordered.merged(derived, own.all())).inOrderOf(table);
    }

    private static String typeOf(View.Storage storage) {
        return switch (storage) {
            case FILES -> "file";
            case ELASTICSEARCH -> "elastic";
            case JDBC -> "jdbc";
            default -> "reference";
        };
    }
}
