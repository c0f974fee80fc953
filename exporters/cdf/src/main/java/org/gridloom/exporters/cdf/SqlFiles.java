package org.gridloom.exporters.cdf;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;

/** An app's SQL as CDF loads it from the class path: one file or several parts, and the shared {@code init.sql}. */
final class SqlFiles {
    static final String INIT = "init.sql";
    static final String PART_BREAK = "\n-- next part\n";
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Map<String, FileContent> files = new TreeMap<>();
    private final CdfJob app;
    private final String main;
    private String init = "";
    private Keys settings;

    /** The SQL is in CDF's terms already. */
    SqlFiles(CdfJob app, String sql, Keys given) {
        this.app = app;
        this.settings = given;
        this.main = sql.isBlank() ? "" : CdfSql.prepare(sql, app.address(Fields.CDF_SQL), app.checks());
        if (!main.isEmpty()) {
            addMain();
        }
        if (!app.job().text(Fields.CDF_INIT).isEmpty() && !settings.has("sql_init")) {
            settings = settings.with("sql_init", "true");
        }
        if (settings.isTrue("sql_init")) {
            addInit();
        }
    }

    static String mainName(String code) {
        return "sql_" + code + ".sql";
    }

    /** The folder of an export that holds the SQL. */
    static String folder(Keys settings) {
        String root = settings.get("sql_resource_root").replaceAll("^/|/$", "");
        return root.matches("[\\w/-]+") && RelativePath.isSafe(root) ? root : "sql";
    }

    /** By path within the class path. */
    Map<String, FileContent> files() {
        return files;
    }

    /** The app's settings, with the keys that these files need. */
    Keys settings() {
        return settings;
    }

    String main() {
        return main;
    }

    /** What CDF runs before the main SQL. */
    String init() {
        return init;
    }

    private void addMain() {
        String[] parts = main.split(Pattern.quote(PART_BREAK), -1);
        String count = Integer.toString(parts.length);
        if (parts.length > 1 && !settings.has("sql_file_part")) {
            settings = settings.with("sql_file_part", count);
        }
        boolean inParts = settings.has("sql_file_part");
        if (inParts && !settings.get("sql_file_part").replaceFirst("^0+", "").equals(count)) {
            app.report()
                    .error(
                            app.address(Fields.CDF_SETTINGS),
                            "key 'sql_file_part' is " + settings.get("sql_file_part") + ", but the SQL has "
                                    + Words.count(parts.length, "part"),
                            "clear the key, and divide the SQL with lines '" + PART_BREAK.strip() + "'");
        }
        for (int index = 0; index < parts.length; index++) {
            String ending = inParts ? "part" + (index + 1) : "sql";
            String text = index < parts.length - 1 ? parts[index] + "\n" : parts[index];
            files.put(
                    folder(settings) + "/" + mainName(app.code()) + (inParts ? "." + ending : ""),
                    FileContent.of((settings.is(Keys.Mark.BOM, ending) ? BYTE_ORDER_MARK : "")
                            + (settings.is(Keys.Mark.CRLF, ending) ? text.replace("\n", "\r\n") : text)));
        }
        if (settings.has(Keys.Mark.BOM.key())) {
            app.report()
                    .warning(
                            app.address(Fields.CDF_SQL),
                            "its file starts with a byte-order mark, which CDF hands to Spark",
                            "remove the application key '" + Keys.Mark.BOM.key() + "'");
        }
        if (isOnHdfs()) {
            app.report()
                    .warning(
                            app.address(Fields.CDF_SETTINGS),
                            "CDF reads the SQL from " + settings.get("sql_resource_root"),
                            "copy " + mainName(app.code()) + " there");
        }
    }

    private void addInit() {
        Address address = app.address(Fields.CDF_INIT);
        Optional<FileContent> file = app.file(Fields.CDF_INIT);
        if (file.isEmpty()) {
            app.report()
                    .warning(
                            address, "CDF will look for init.sql, which the app does not have", "fill in field 'init'");
            return;
        }
        String written = CdfJob.text(file.get());
        String prepared = CdfSql.prepareInit(written, address, app.checks());
        files.put(folder(settings) + "/" + INIT, prepared.equals(written) ? file.get() : FileContent.of(prepared));
        if (settings.has("sql_file_part") || isOnHdfs()) {
            app.checks()
                    .fault(
                            address,
                            "CDF skips init.sql if the SQL is in parts or on HDFS",
                            "move its statements into the SQL");
        } else {
            init = prepared.replace(BYTE_ORDER_MARK, "");
        }
    }

    private boolean isOnHdfs() {
        return settings.get("sql_resource_root").startsWith("hdfs:");
    }
}
