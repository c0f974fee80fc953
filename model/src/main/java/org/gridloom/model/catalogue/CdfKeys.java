package org.gridloom.model.catalogue;

import static org.gridloom.model.design.View.Storage.ELASTICSEARCH;
import static org.gridloom.model.design.View.Storage.FILES;
import static org.gridloom.model.design.View.Storage.HIVE;
import static org.gridloom.model.design.View.Storage.JDBC;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CdfKey.Scope;
import org.gridloom.model.design.View;

/** CDF's keys. The forms, the checks and the manual's tables all come from this list. */
public final class CdfKeys {
    private static final Set<View.Storage> EVERY = EnumSet.of(FILES, HIVE, JDBC, ELASTICSEARCH);
    private static final String NOT_IMPLEMENTED = "CDF documents it, but its code never reads it";
    private static final String OVERWRITTEN = "CDF overwrites it when it starts";
    private static final String NO_SHELL = "CDF starts a misspelt shell for this, and only logs the failure";

    public static final List<CdfKey> ALL = CoreTypes.concat(
            group(
                    Scope.SOURCE,
                    EVERY,
                    key("alias", "Alias", "", "The table's name in the SQL; the view's name with _ for -, if empty."),
                    key("type", "Role", "reference", "With driver, this source sets the date of the output's folder."),
                    flag("disabled", "Source disabled", false, "Skips the source."),
                    key(
                            "row_filter",
                            "Row filter",
                            "",
                            "A window, such as partition by id order by changed desc. Keeps each partition's first row and adds the column rn.")),
            group(
                    Scope.SOURCE,
                    EnumSet.of(FILES, HIVE),
                    key(
                            "read_strategy",
                            "Read strategy",
                            "all",
                            "all; latest, for the last match of * or the last partition; or a value of a Hive table's first partition column.")),
            group(
                    Scope.SOURCE,
                    EnumSet.of(FILES),
                    key("path", "Path", "", "The files to read; * matches any name.")
                            .withViewPart("location"),
                    key("format", "Format", "csv", "csv, parquet or json.").withViewPart("format"),
                    key("delimiter", "Delimiter", "|", "What stands between fields.")
                            .withViewPart("delimiter")
                            .withDocumentedAs("delimitor"),
                    flag("header", "Header", true, "If false, the names come from the file PATH.header.")
                            .withViewPart("header"),
                    key(
                            "quote",
                            "Quote",
                            "",
                            "The character around fields. Gridloom writes \" unless the app was imported without one."),
                    key(
                            "header_delimiter",
                            "Header delimiter",
                            "",
                            "What stands between the names in PATH.header; the delimiter, if empty."),
                    flag("hasExtraHeader", "Extra header", false, "Skips lines before the header."),
                    key("extraHeaderRowCount", "Extra header lines", "1", "How many lines to skip.")
                            .withRule(Field.Rule.COUNT),
                    flag(
                            "hasFooterRowCount",
                            "Footer with row count",
                            false,
                            "Checks the count in the last line, and drops that line."),
                    flag(
                            "headerTrailerInclusiveFooter",
                            "Count includes header and footer",
                            false,
                            "Whether the footer's count includes those lines."),
                    flag("ignoreLeadingWhiteSpace", "Trim leading spaces", true, "Drops spaces before each value."),
                    flag("ignoreTrailingWhiteSpace", "Trim trailing spaces", true, "Drops spaces after each value."),
                    flag(
                            "inferSchema",
                            "Infer schema",
                            false,
                            "Handed to Spark, but CDF reads every csv column as a string."),
                    key(
                            "optional_fields",
                            "Optional fields",
                            "",
                            "Columns, with commas and no spaces between them, that get the value #NA# if the files lack them."),
                    key(
                            "optional_fields_key",
                            "Optional fields list",
                            "",
                            "Names a list of optional fields that is compiled into CDF.")),
            group(
                    Scope.SOURCE,
                    EnumSet.of(HIVE),
                    key("table", "Table", "", "The table, with or without its database.")
                            .withViewPart("location"),
                    key("database", "Database", "default", "Used if the view's location names none."),
                    key(
                                    "regx",
                                    "Database pattern",
                                    "",
                                    "A regular expression with one group, over the names of dated databases.")
                            .withCaveat("CDF builds malformed SQL for such a source"),
                    key("lookback", "Look back", "", "How many of the newest matching databases to read.")
                            .withDocumentedAs("look_back")
                            .withRule(Field.Rule.POSITIVE),
                    key("lookback_default", "Default look back", "12", "Used if there is no look back.")
                            .withDocumentedAs("lookback_defalt")
                            .withRule(Field.Rule.POSITIVE)),
            group(
                    Scope.SOURCE,
                    EnumSet.of(JDBC),
                    key("jdbcUrl", "JDBC URL", "", "For Oracle, MySQL or SQL Server.")
                            .withViewPart("location")
                            .withCaveat("CDF garbles the password that it takes from the Hadoop credential pwdjceks"),
                    key("query", "Query", "", "A table, or a query in brackets.")
                            .withViewPart("table"),
                    key("user", "User", "", "Who logs in.").withViewPart("user")),
            group(
                    Scope.SOURCE,
                    EnumSet.of(ELASTICSEARCH),
                    key("es.index", "Index", "test", "The index to read.").withViewPart("location"),
                    key(
                            "es.type",
                            "Document type",
                            "metric",
                            "The SQL knows the source as `INDEX-TYPE`, whatever its alias.")),
            group(
                    Scope.OUTPUT,
                    EVERY,
                    key("output_type", "Output type", "csv", "csv, parquet, json, hive or elastic.")
                            .withViewPart("storage and format"),
                    key(
                                    "output",
                                    "Output",
                                    "",
                                    "The folder. CDF needs the key for Hive and Elasticsearch too, and then ignores it.")
                            .withViewPart("location"),
                    flag("disabled", "Output disabled", false, "Skips the output."),
                    key("output_log", "Log folder", "", "Where the run's log goes.")),
            group(
                    Scope.OUTPUT,
                    EnumSet.of(FILES),
                    key(
                            "output_partition",
                            "Partition column",
                            "",
                            "Partitions csv by this column, in place of the folder run_date=DATE.")),
            group(
                    Scope.OUTPUT,
                    EnumSet.of(HIVE),
                    key("hive_db_tbl_name", "Hive table", "", "The table to overwrite.")
                            .withViewPart("location")),
            group(
                    Scope.OUTPUT,
                    EnumSet.of(ELASTICSEARCH),
                    key("idx_name", "Index", "", "@timestamp in it becomes the time of the run.")
                            .withViewPart("location"),
                    flag("idx_create", "Create the index", false, "Creates it before writing.")
                            .withCaveat(NO_SHELL),
                    flag("idx_purge_on_time", "Purge older indices", false, "Removes those with an older @timestamp.")
                            .withCaveat(NO_SHELL),
                    flag("idx_alias_create", "Create an alias", false, "Points the alias at the new index.")
                            .withCaveat(NO_SHELL),
                    key("idx_alias", "Index alias", "", "The index's name without its timestamp, if empty."),
                    key("idx_setting", "Index settings", "", "JSON for the settings of a new index."),
                    key("idx_prop_ov", "Index mapping", "", "JSON that replaces the generated mapping."),
                    key(
                                    "idx_type_default_else",
                                    "Text columns",
                                    "text:dummy",
                                    "text:a,b maps a and b as text, and other strings as keywords.")
                            .withDocumentedAs("idx_type_else"),
                    key("idx_map_rule", "Mapping rule", "", "type or name.").withCaveat(NOT_IMPLEMENTED)),
            group(
                    Scope.APPLICATION,
                    EVERY,
                    flag("job_disabled", "Skip the run", false, "CDF starts and does nothing."),
                    key(
                            "load_zero_row",
                            "On an empty result",
                            "ignore",
                            "ignore writes nothing, exception fails, and any other word writes it."),
                    flag("sql_casesensitive", "Case-sensitive SQL", false, "Sets spark.sql.caseSensitive."),
                    flag("sql_init", "Run init.sql first", false, "Set for you if the job has an init script."),
                    flag(
                            "sql_init_global",
                            "Run the built-in init",
                            false,
                            "Runs the set statements that are compiled into CDF first."),
                    key(
                                    "sql_file_part",
                                    "SQL parts",
                                    "",
                                    "How many files hold the SQL. Set for you if lines '-- next part' divide it.")
                            .withRule(Field.Rule.POSITIVE),
                    key("sql_resource_root", "SQL folder", "/sql", "A folder of the class path, or hdfs:/FOLDER."),
                    key("app_type", "Application type", "", "A label in the run's log."),
                    flag("dry_run", "Dry run key", false, "Explains the SQL and writes nothing.")
                            .withCaveat("CDF overwrites it with DRY_RUN of the environment"),
                    flag("cob_discover", "Discover the date", false, "Takes the date from a source's path.")
                            .withCaveat(NOT_IMPLEMENTED),
                    key("app_name", "Application name", "", "Names the run.").withCaveat(OVERWRITTEN),
                    key("app_code", "Code key", "", "Comes from the name of the app's file.")
                            .withCaveat(OVERWRITTEN)),
            group(
                    Scope.TRANSFORMATION,
                    EVERY,
                    flag(
                                    "etl_meta_enabled",
                                    "Add run columns",
                                    false,
                                    "Adds etl_pkey, etl_app_code, etl_start_time and etl_end_time.")
                            .withDocumentedAs("cetl_meta_enabled"),
                    key(
                            "cleaned_amount_fields",
                            "Amount columns",
                            "",
                            "Columns to format as amounts, with commas and no spaces between them."),
                    key("cleaned_date_fields", "Date columns", "", "Columns to format as yyyy-MM-dd.")
                            .withCaveat("CDF never calls the code that reads it"),
                    key("cleaned_null_as", "Null as", "", "The text for empty values.")
                            .withCaveat("CDF then replaces every other value with its column's name")),
            group(
                    Scope.ENVIRONMENT,
                    EVERY,
                    key("DE_OUTPUT_ROOT_PATH", "Output root", "tmp/staging", "Where an app without outputs writes."),
                    key("DE_LOG_ROOT_PATH", "Log root", "tmp/staging/log", "Where the logs of runs go."),
                    key("DE_YARN_QUEUE", "Default queue", "", "The YARN queue of apps that name none."),
                    flag("DRY_RUN", "Dry run", false, "Explains the SQL and writes nothing."),
                    flag(
                            "FETCH_SRC_LOC",
                            "Fetch source locations",
                            false,
                            "Asks a web service for them, and defines src-ASSET."),
                    flag("FETCH_RUN_ID", "Fetch the date", false, "Asks a web service for the business date."),
                    key("DF_BATCH_LATEST_URL", "Service URL", "", "The address of that service."),
                    key("PA_BATCH_LATEST_URL", "Second service URL", "", "The address of another such service.")
                            .withCaveat(NOT_IMPLEMENTED)));

    private CdfKeys() {}

    /** The keys that one of a job's tables holds. */
    public static List<CdfKey> in(Field table) {
        return ALL.stream().filter(key -> key.scope().field().equals(table)).toList();
    }

    public static Optional<CdfKey> find(Field table, String name) {
        return ALL.stream()
                .filter(key -> key.name().equals(name) && key.scope().field().equals(table))
                .findFirst();
    }

    /** What CDF takes for a key that is absent. */
    public static String fallback(Field table, String name) {
        return find(table, name).map(CdfKey::fallback).orElse("");
    }

    private static List<CdfKey> group(Scope scope, Set<View.Storage> storages, CdfKey... keys) {
        return Stream.of(keys)
                .map(key -> key.withScope(scope).withStorages(storages))
                .toList();
    }

    private static CdfKey key(String name, String label, String fallback, String help) {
        return new CdfKey(name, Scope.APPLICATION, EVERY, label, fallback, Field.Rule.ANY, help, "", "", "");
    }

    private static CdfKey flag(String name, String label, boolean fallback, String help) {
        return key(name, label, Boolean.toString(fallback), help).withRule(Field.Rule.TRUE_OR_FALSE);
    }
}
