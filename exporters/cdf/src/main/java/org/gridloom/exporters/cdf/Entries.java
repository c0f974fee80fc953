package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;

/** Turns a step's links into CDF's sources and outputs, and reports what CDF cannot do with their views. */
final class Entries {
    private static final Set<String> FILE_FORMATS = Set.of("csv", "parquet", "json");
    private static final Pattern KNOWN_DATABASE = Pattern.compile("oracle|mysql|sqlserver|\\$\\{");

    private final ResolvedProject design;
    private final ResolvedStep step;
    private final ResolvedJob job;
    private final KeyChecks checks;

    /** One source or output; {@code link} names it in the job's table. */
    record Entry(ViewUse use, ResolvedView view, String link, Keys keys) {
        boolean isEnabled() {
            return !keys.isTrue("disabled");
        }

        /** The name by which the SQL knows a source. */
        String alias() {
            return keys.has("alias") || view.storage() == View.Storage.ELASTICSEARCH
                    ? CdfLinks.tableName(view.settings(), link, keys.all())
                    : keys.get("table").substring(keys.get("table").indexOf('.') + 1);
        }
    }

    Entries(ResolvedProject design, ResolvedStep step, ResolvedJob job, KeyChecks checks) {
        this.design = design;
        this.step = step;
        this.job = job;
        this.checks = checks;
    }

    List<Entry> sources() {
        List<Entry> sources = new ArrayList<>();
        Set<String> aliases = new HashSet<>();
        for (Entry own : linked(Fields.CDF_SOURCES, step.reads())) {
            Entry source = new Entry(
                    own.use(),
                    own.view(),
                    own.link(),
                    ViewKeys.source(own.view().settings(), location(own), own.link(), own.keys()));
            sources.add(source);
            if (source.isEnabled() && isUsable(source, Fields.CDF_SOURCES)) {
                checkSource(source);
                if (!aliases.add(source.alias().toLowerCase(Locale.ROOT))) {
                    checks.fault(
                            address(Fields.CDF_SOURCES),
                            "two sources have the alias '" + source.alias() + "', so the later one hides the other",
                            "give one another alias");
                }
            }
        }
        return sources;
    }

    List<Entry> outputs() {
        List<Entry> outputs = new ArrayList<>();
        for (Entry own : linked(Fields.CDF_OUTPUTS, step.writes())) {
            Entry output = new Entry(
                    own.use(),
                    own.view(),
                    own.link(),
                    ViewKeys.output(own.view().settings(), location(own), own.keys()));
            outputs.add(output);
            if (output.isEnabled()
                    && isUsable(output, Fields.CDF_OUTPUTS)
                    && output.view().storage() == View.Storage.FILES) {
                checkWrittenFiles(output);
            }
        }
        return outputs;
    }

    /** The links, each with the job's own keys for it. */
    private List<Entry> linked(Field table, List<ViewUse> uses) {
        CdfLinks links = new CdfLinks(job.table(table));
        List<Entry> entries = new ArrayList<>();
        Set<String> unlinked = new LinkedHashSet<>(links.names());
        Map<String, List<ViewUse>> usesByView =
                uses.stream().map(this::byName).distinct().collect(groupingBy(ViewUse::view));
        Map<String, Map<String, String>> keysByView = new HashMap<>();
        links.table()
                .forEach((key, value) -> keysByView
                        .computeIfAbsent(key.split("[.@]", 2)[0], none -> new LinkedHashMap<>())
                        .put(key, value));
        for (ViewUse use : new LinkedHashSet<>(uses)) {
            ViewUse named = byName(use);
            String link = CdfLinks.name(named, usesByView.get(named.view()));
            Keys own = checks.respell(
                    table,
                    new Keys(new CdfLinks(keysByView.getOrDefault(named.view(), Map.of())).keysOf(link)),
                    address(table));
            entries.add(new Entry(use, design.views().get(use.view()), link, own));
            unlinked.remove(link);
        }
        unlinked.forEach(link -> checks.report()
                .error(
                        address(table),
                        "field '" + table.key() + "' has keys for '" + link + "', which is not linked",
                        "remove them, or give them to a linked view"));
        return entries;
    }

    private ViewUse byName(ViewUse use) {
        return new ViewUse(design.views().get(use.view()).name(), use.first(), use.last());
    }

    private static String location(Entry entry) {
        List<String> locations = entry.view().locations(entry.use());
        if (locations.size() > 1 && entry.view().storage() == View.Storage.FILES) {
            // Hadoop's globs take alternatives in braces.
            return "{" + String.join(",", locations) + "}";
        }
        // Resolving drops slashes at the end, which an imported path must keep.
        return locations.get(locations.size() - 1)
                + entry.view()
                        .settings()
                        .instanceLocation()
                        .substring(entry.view().location().length());
    }

    private boolean isUsable(Entry entry, Field table) {
        boolean reads = table.equals(Fields.CDF_SOURCES);
        View.Storage storage = entry.view().storage();
        Address link = step.address().at(reads ? "reads" : "writes");
        if (storage == View.Storage.KAFKA || storage == View.Storage.KITE || (!reads && storage == View.Storage.JDBC)) {
            checks.report()
                    .error(
                            link,
                            "CDF cannot " + (reads ? "read" : "write") + " view '"
                                    + entry.view().name() + "', which is a " + storage.label(),
                            "copy the data with another job, and link a view of files or a Hive table");
            return false;
        }
        if (entry.use().first() != entry.use().last() && (!reads || storage != View.Storage.FILES)) {
            checks.report()
                    .error(
                            link,
                            "a CDF app " + (reads ? "reads" : "writes") + " one instance of this view, not a range",
                            "link " + entry.view().name() + " alone");
            return false;
        }
        checks.check(table, storage, entry.keys(), address(table));
        if (entry.view().location().startsWith(ViewKeys.NO_LOCATION)) {
            viewFault(entry, "location", "needs its location", storage.locationHelp());
        }
        String format = ViewKeys.format(entry.view().settings());
        if (storage == View.Storage.FILES && !FILE_FORMATS.contains(format)) {
            viewFault(entry, "format", "would take " + format + " for csv", "use csv, parquet or json");
        }
        return true;
    }

    private void checkSource(Entry source) {
        View view = source.view().settings();
        if (view.storage() == View.Storage.JDBC && view.table().isBlank()) {
            viewFault(source, "table", "needs a table to read", "name one, or write a query in brackets");
        }
        if (view.storage() == View.Storage.JDBC
                && !KNOWN_DATABASE.matcher(view.location()).find()) {
            viewFault(
                    source,
                    "location",
                    "has drivers only for Oracle, MySQL and SQL Server",
                    "copy the data with another job");
        }
        if (source.keys().get("header").equals("false")) {
            checks.report()
                    .warning(
                            source.view().address().at("header"),
                            "CDF takes the fields' names from " + source.keys().get("path") + ".header",
                            "see that this file exists");
        }
        if (view.storage() == View.Storage.ELASTICSEARCH && source.keys().has("alias")) {
            checks.report()
                    .warning(
                            address(Fields.CDF_SOURCES),
                            "CDF ignores the alias of an Elasticsearch source",
                            "write `" + source.alias() + "` in the SQL");
        } else if (view.storage() != View.Storage.ELASTICSEARCH
                && !source.alias().matches("\\w+|.*\\$\\{.*")) {
            checks.fault(
                    address(Fields.CDF_SOURCES),
                    "'" + source.alias() + "' cannot be the alias of view '" + view.name() + "'",
                    "use letters, digits and _");
        }
    }

    private void checkWrittenFiles(Entry output) {
        View view = output.view().settings();
        String format = ViewKeys.format(view);
        if (format.equals("parquet") && output.keys().has("output_partition")) {
            checks.fault(
                    address(Fields.CDF_OUTPUTS),
                    "with 'output_partition', CDF writes parquet to a folder called parquet, not to the view",
                    "remove the key");
        } else if (ViewKeys.isDated(view, output.keys()) && !location(output).endsWith(ViewKeys.DATED_FOLDER)) {
            checks.report()
                    .error(
                            output.view().address().at("location"),
                            "CDF app '" + step.name() + "' writes " + format + " to a folder named by the run's date",
                            "end the location in " + ViewKeys.DATED_FOLDER + ", or use format json");
        } else if (format.equals("csv") && !view.delimiter().equals("|")) {
            viewFault(output, "delimiter", "always writes csv with | between fields", "set the delimiter to |");
        } else if (format.equals("csv")
                && !view.header().isEmpty()
                && !Words.truth(view.header()).orElse(true)) {
            viewFault(output, "header", "always writes csv with a header", "set the header to true");
        }
    }

    private void viewFault(Entry entry, String part, String message, String fix) {
        checks.fault(entry.view().address().at(part), "CDF app '" + step.name() + "' " + message, fix);
    }

    private Address address(Field field) {
        return step.address().at("with", field.key());
    }
}
