package org.gridloom.model.catalogue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The manual's page of job types is made from the catalogue. */
class ManualTest {
    @Test
    void pageMatchesTheCatalogue() throws IOException {
        StringBuilder page = new StringBuilder("""
                # Job types

                This page is made from the catalogue. A job gives its fields under `with`; `*` marks a required one. Each field is
                held in the property shown, so a property set or a property file can supply it too.

                | Type | In Azkaban | What it does | Fields, and their properties |
                | --- | --- | --- | --- |
                """);
        for (JobType type : Catalogue.BUILT_IN.types()) {
            page.append("| `%s` | %s | %s | %s |\n"
                    .formatted(
                            type.key(),
                            type.schedulerType().isEmpty()
                                    ? (type.equals(CoreTypes.GENERIC) ? "any" : "")
                                    : "`" + (type.equals(CoreTypes.CDF) ? "spark" : type.schedulerType()) + "`",
                            type.help(),
                            type.fields().stream().map(ManualTest::describe).collect(joining(", "))));
        }
        Path fresh = Files.writeString(Path.of("target/job-types.md"), page);
        assertThat(Path.of(System.getProperty("gridloom.home"), "docs/job-types.md"))
                .as("copy %s over it", fresh.toAbsolutePath())
                .hasContent(page.toString());
    }

    private static String describe(Field field) {
        String property = field.property() + (field.kind() == Field.Kind.TABLE ? "NAME" : "");
        return "`" + field.key() + "`" + (field.required() ? "\\*" : "")
                + (property.equals(field.key()) ? "" : " (" + property + ")");
    }
}
