package org.gridloom.exporters.oozie.el;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.junit.jupiter.api.Test;

class EvaluatorTest {
    private static String shown(String text) {
        Map<String, String> variables = Map.of("n", "07", "dir", "/a", "id", "x" + Unknown.RUN_TIME.of("wf:id()"));
        return Unknown.shown(new Evaluator()
                .with(name -> Optional.ofNullable(variables.get(name)))
                .text(text));
    }

    @Test
    void whatIsKnownIsWorkedOutWithOoziesCoercions() {
        assertThat(shown("${n + 0} ${n / 2} ${n eq 7} ${n eq '7'} ${empty null} ${'$'}{x}"))
                .isEqualTo("7 3.5 true false true ${x}");
    }

    @Test
    void whatIsNotKnownKeepsTheValuesThatAre() {
        assertThat(shown("${fs:fileSize(concat(dir, '/b')) gt n}"))
                .isEqualTo("<at run time: (fs:fileSize('/a/b') gt '07')>");
        assertThat(shown("${concat(dir, id)}")).isEqualTo("/ax<at run time: wf:id()>");
        assertThat(shown("${replaceAll(id, 'x', 'y')}")).isEqualTo("<at run time: replaceAll('x{wf:id()}', 'x', 'y')>");
        assertThat(shown("${fs:exists(dir) and n eq 8} ${fs:exists(dir) or n eq 7}"))
                .isEqualTo("false true");
    }

    @Test
    void faultsAreMarkedWhereTheyStand() {
        assertThat(shown("a${trim(unset)}")).isEqualTo("a<no value: unset>");
        assertThat(List.of(
                        "${dir + 1}",
                        "${a.b}",
                        "${n mod 0}",
                        "${(}",
                        "${replaceAll(dir, '(', '')}",
                        "${replaceAll('" + "a".repeat(40) + "', '(.*a){20}b', '')}"))
                .allSatisfy(text -> assertThat(shown(text)).startsWith("<fails: "));
    }

    @Test
    void noMethodIsCalled() {
        assertThat(shown("${dir.getClass()}")).isEqualTo("<at run time: '/a'.getClass()>");
    }
}
