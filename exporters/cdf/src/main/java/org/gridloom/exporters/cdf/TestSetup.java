package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.View;

/** The SQL that CDF's tests run before an app. */
final class TestSetup {
    private TestSetup() {}

    static String name(String code) {
        return "tsql_" + code + ".sql";
    }

    /** The job's own script, or else one that creates its Hive sources. An imported app has its script among the project's files. */
    static Optional<FileContent> of(CdfApp app) {
        CdfJob job = app.job();
        if (job.isImported()
                && RelativePath.fileName(job.job().text(Fields.CDF_TEST_SETUP)).equals(name(job.code()))) {
            return Optional.empty();
        }
        String tables = app.sources().stream()
                .filter(source -> source.isEnabled() && source.view().storage() == View.Storage.HIVE)
                .map(source -> source.view().settings())
                .filter(view -> !view.fields().isEmpty())
                .flatMap(TestSetup::create)
                .distinct()
                .collect(joining(";\n\n"));
        return job.file(Fields.CDF_TEST_SETUP)
                .map(CdfJob::text)
                .or(() -> Optional.of(tables).filter(sql -> !sql.isEmpty()))
                .map(sql -> FileContent.of(CdfSql.prepare(sql, job.address(Fields.CDF_TEST_SETUP), job.checks())));
    }

    private static Stream<String> create(View view) {
        String table = view.location().replace(Variables.DATE, Variables.nameOf(0));
        String create = view.fields().stream()
                .map(field -> "  `" + field.name().replace("`", "``") + "` " + field.type())
                .collect(joining(",\n", "create table if not exists " + table + " (\n", "\n)"));
        int dot = table.indexOf('.');
        return dot < 0
                ? Stream.of(create)
                : Stream.of("create database if not exists " + table.substring(0, dot), create);
    }
}
