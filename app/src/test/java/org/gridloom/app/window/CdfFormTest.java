package org.gridloom.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.gridloom.app.operations.Checked;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CdfFormTest extends WindowTest {
    @TempDir
    Path folder;

    private void openApp() throws Exception {
        open(Designs.write(
                folder,
                "gridloom.yaml",
                """
                format: 1
                definition-sets: {default: {values: {least: 5}}}
                views: {web-orders: {location: /orders, fields: {amount: int, area: string}}}
                """,
                "workflows/w.yaml",
                "steps: {app: {type: cdf, reads: web-orders, with: {sql: select 1, init: first.sql}}}",
                "files/first.sql",
                "set a = 1;\r\n"));
        clickOn(centreOf(NodeId.step("app")));
    }

    private String exported(String file) {
        return Checked.of(project(), GridChoice.DEFAULTS, Optional.of(ExportFormat.CDF))
                .files()
                .orElseThrow()
                .text(file);
    }

    private void complete(String typed, KeyCode... keys) throws Exception {
        write(typed);
        await("there are suggestions", () -> lookup("#completions").tryQuery().isPresent());
        type(keys);
    }

    @Test
    void sqlIsHighlightedAndCompletesAliasesFieldsAndDefinitions() throws Exception {
        openApp();
        fill("#field-sql", "select * from ");
        complete("we", KeyCode.ENTER);
        complete(" o where o.", KeyCode.DOWN, KeyCode.TAB);
        complete(" > ${d", KeyCode.ENTER);
        assertThat(exported("sql/sql_app.sql")).isEqualTo("select * from web_orders o where o.area > 5\n");
        CodeArea area = lookup("#field-sql .code-area").query();
        assertThat(onFx(() -> area.getStyleOfChar(0))).containsExactly("syntax-keyword");
        assertThat(onFx(() -> area.getStyleOfChar(area.getLength() - 1))).containsExactly("syntax-placeholder");
    }

    @Test
    void aSourcesKeysAreEditedInItsSection() throws Exception {
        openApp();
        interact(() -> lookup("#field-alias").query().requestFocus());
        write("o");
        interact(() -> lookup("#field-row-filter").query().requestFocus());
        write("order by area");
        assertThat(exported("conf/app_app.yml")).contains("alias: \"o\"", "row_filter: \"order by area\"");
    }

    @Test
    void anSqlFileCompletesAndKeepsItsLineEnds() throws Exception {
        openApp();
        interact(() -> lookup("#field-init-script").query().getParent().lookupAll(".button").stream()
                .map(Button.class::cast)
                .filter(button -> button.getText().equals("Edit"))
                .forEach(Button::fire));
        await("the editor is open", () -> lookup("#script").tryQuery().isPresent());
        clickOn("#script").push(KeyCode.SHORTCUT, KeyCode.END);
        complete("set b = am", KeyCode.ENTER);
        assertThat(TextFiles.read("first.sql", project().files().get("first.sql")))
                .isEqualTo("set a = 1;\r\nset b = amount");
    }
}
