package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CdfKey;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.design.Words;
import org.junit.jupiter.api.Test;

/** The tables that end the manual's page are made from the list of keys. */
class KeyTablesTest {
    @Test
    void pageEndsWithTheKeys() throws IOException {
        StringBuilder tables = new StringBuilder();
        for (CdfKey.Scope scope : CdfKey.Scope.values()) {
            tables.append("\n### %s keys, in `%s`\n\n| Key | For | Default | Meaning |\n| --- | --- | --- | --- |\n"
                    .formatted(Words.label(Words.of(scope)), scope.field().key()));
            CdfKeys.ALL.stream()
                    .filter(key -> key.scope() == scope)
                    .map(KeyTablesTest::row)
                    .forEach(tables::append);
        }
        Path fresh = Files.writeString(Path.of("target/cdf-keys.md"), tables);
        assertThat(Files.readString(Path.of(System.getProperty("gridloom.home"), "docs/cdf.md")))
                .as("replace its tables of keys with %s", fresh.toAbsolutePath())
                .endsWith(tables.toString());
    }

    private static String row(CdfKey key) {
        return Stream.of(
                        "`" + key.name() + "`"
                                + (key.documentedAs().isEmpty() ? "" : " (README: `" + key.documentedAs() + "`)"),
                        key.storages().size() > 2
                                ? "all"
                                : key.storages().stream().map(Words::of).collect(joining(", ")),
                        key.fallback().isEmpty() ? "" : "`" + key.fallback() + "`",
                        (key.comesFromView() ? "From the view's " + key.viewPart() + ". " : "") + key.explanation())
                .map(cell -> cell.replace("|", "\\|"))
                .collect(joining(" | ", "| ", " |\n"));
    }
}
