package org.gridloom.exporters.cdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.Map;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class CdfPreviewTest {
    private static CdfPreview preview(Project project, String workflow, String step) {
        ResolvedProject design = Designs.resolve(project, "");
        return CdfPreview.of(
                design, Designs.step(design, workflow, step), LocalDateTime.of(2027, 1, 31, 0, 0), new Problems());
    }

    @Test
    void sourcesHaveTheOptionsThatCdfWouldUse() {
        CdfPreview preview = preview(Apps.sample(), "daily-revenue", "revenue");
        assertThat(preview.sources())
                .map(CdfPreview.Input::location)
                .containsExactly("/tmp/shop/orders/2027-01-31", "/tmp/shop/customers");
        CdfPreview.Input customers = preview.sources().get(1);
        assertThat(customers.options()).containsAllEntriesOf(Map.of("delimiter", "|", "header", "true", "quote", "\""));
        assertThat(customers.rowFilter()).isEqualTo("partition by customer_id order by changed_on desc");
        assertThat(preview.statements()).map(CdfPreview.Statement::line).containsExactly(2, 8);
    }

    @Test
    void statementsAreFilledInAndKnowTheirLines() {
        Project project = Designs.project("views: {on: {location: /a}, off: {location: /b}}", "w", """
                steps:
                  app:
                    type: cdf
                    reads: [on, off]
                    with:
                      init: first.sql
                      sources: {off.disabled: true, on.alias: t, on.optional_fields: 'x,y'}
                      sql: |
                        -- why

                        select '${run:date}';; select '${run:date-1d:MMdd}',
                          ${n};
                        select '${DE_OUTPUT_ROOT_PATH}';
                """);
        CdfPreview preview = preview(
                project.withFiles(project.files().plus("first.sql", FileContent.of("\nset n = '${cob}'"))), "w", "app");
        assertThat(preview.sources()).singleElement().satisfies(source -> {
            assertThat(source.alias()).isEqualTo("t");
            assertThat(source.optionalFields()).containsExactly("x", "y");
        });
        assertThat(preview.statements())
                .containsExactly(
                        new CdfPreview.Statement("set n = '2027-01-31'", 2, true),
                        new CdfPreview.Statement("select '2027-01-31'", 3, false),
                        new CdfPreview.Statement("select '0130',\n  ${n}", 3, false),
                        new CdfPreview.Statement("select 'tmp/staging'", 5, false));
    }
}
