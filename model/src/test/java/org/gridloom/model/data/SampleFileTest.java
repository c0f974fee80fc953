package org.gridloom.model.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewField;
import org.gridloom.model.problem.Failure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleFileTest {
    private static View read(View view, String text) {
        return SampleFile.read(view, "sample.csv", FileContent.of(text));
    }

    private static List<String> fields(View view) {
        return view.fields().stream()
                .map(field -> field.name() + " " + field.type())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "|", "\t"})
    void findsTheDelimiterTheHeaderAndTheTypes(String delimiter) {
        View view = read(
                View.named("v"),
                "\ufeffid_zip_price_day_note_big\r\n1_01067_2.5_2027-01-31_\"a, b; c\"_12345678901\r\n\r\n2_10115_3_2027-02-01__\\N\r\n"
                        .replace("_", delimiter));

        assertThat(fields(view))
                .containsExactly("id int", "zip string", "price double", "day date", "note string", "big bigint");
        assertThat(Delimiters.of(view)).isEqualTo(delimiter);
        assertThat(view.header()).isEqualTo("true");
    }

    @Test
    void numbersColumnsWithoutAHeaderAndKeepsComments() {
        View view = read(
                View.named("v").withFields(ByName.of(List.of(new ViewField("column_2", "int", "Where")))),
                "1,Rome\n2,Oslo\n");

        assertThat(view.fields())
                .containsExactly(new ViewField("column_1", "int", ""), new ViewField("column_2", "string", "Where"));
    }

    @Test
    void aTitleAboveTheRowsIsNamedAsTheCause() {
        assertThatThrownBy(() -> read(View.named("v"), "Sales\nid,city\n1,Rome\n"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("sample.csv: row 2 has 2 fields, and the first has 1");
        assertThatThrownBy(() -> read(View.named("v"), "Sales,\n,\nid,city\n1,Rome\n"))
                .hasMessageContaining("the names seem to be in the second row");
    }
}
