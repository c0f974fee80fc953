package org.gridloom.model.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
    @ParameterizedTest
    @CsvSource({
        "${run:date},2024-03-01",
        "${run:date-1d},2024-02-29",
        "${run:date-1mo+2h:yyyy/M/d H:mm},2024/2/1 2:30",
        "${run:date:yyyy-MM-ddTHH:mmZ},2024-03-01T00:30Z"
    })
    void runDatesShiftAndFormat(String placeholder, String expected) {
        RunDate date = (RunDate) Placeholders.parse(placeholder).get(0);
        assertThat(date.valueAt(LocalDateTime.of(2024, 3, 1, 0, 30))).isEqualTo(expected);
        assertThat(date.source()).isEqualTo(placeholder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"${run:date:YYYY}", "${run:date:MMM}", "${run:date-1}", "${def:open", "${def:}", "${secret:a b}"
            })
    void misspeltPlaceholdersAreNotTakenForText(String placeholder) {
        assertThat(Placeholders.parse(placeholder)).singleElement().isInstanceOf(Piece.Malformed.class);
    }

    @Property(seed = "1", tries = 2000)
    void escapedTextComesBackAsItWas(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> parts = List.of("$", "${", "}", "{", "def:", "run:", "x", " ", "${def:x}", "$${view:y}");
        String text = random.ints(random.nextInt(8), 0, parts.size())
                .mapToObj(parts::get)
                .collect(joining());
        assertThat(Placeholders.parse(Placeholders.escape(text)))
                .allMatch(piece -> piece instanceof Piece.Literal || piece instanceof Piece.Foreign);
        assertThat(Placeholders.rewrite(Placeholders.escape(text), Piece::plain))
                .isEqualTo(text);
    }

    @Property(seed = "2", tries = 1000)
    void quotedWordsSplitBack(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = Stream.generate(() -> "w" + RandomDesigns.awkwardText(random))
                .limit(3)
                .toList();
        assertThat(CommandWords.split(words.stream().map(CommandWords::quote).collect(joining(" "))))
                .isEqualTo(words);
    }

    @Test
    void splittingNeverCutsAnExpression() {
        assertThat(CommandWords.split("run ${wf:conf('a b')} \"${run:date:dd HH} x\""))
                .containsExactly("run", "${wf:conf('a b')}", "${run:date:dd HH} x");
    }
}
