package org.gridloom.exporters.api.rehearsal;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.gridloom.model.design.Words;

/**
 * One thing that a run or a step is given or does.
 *
 * @param name may be empty
 * @param value may hold the marks of {@link Unknown}
 */
public record Fact(Kind kind, String name, String value) {
    public enum Kind {
        NOTE,
        RUNS,
        MAILS,
        AWAITS,
        READS,
        WRITES,
        DELETES,
        /** A value as the scheduler has it. */
        SETTING,
        /** The same for one that another fact tells better, or that is rarely of interest. */
        DETAIL;

        public boolean isSetting() {
            return this == SETTING || this == DETAIL;
        }

        public Fact of(String value) {
            return of("", value);
        }

        public Fact of(String name, String value) {
            return new Fact(this, name, value);
        }
    }

    /** A command line, with quotes around the words that need them. */
    public static String line(List<String> words) {
        return words.stream()
                .map(word -> {
                    String known = Unknown.isIn(word) ? Unknown.without(word) : word;
                    return word.isEmpty()
                            ? "''"
                            : known.chars().noneMatch(next -> next <= ' ' || next == '\'' || next == '"')
                                    ? word
                                    : "'" + word.replace("'", "'\"'\"'") + "'";
                })
                .collect(joining(" "));
    }

    public String label() {
        return kind.isSetting() ? name : Words.of(kind) + (name.isEmpty() ? "" : " " + name);
    }

    public String text() {
        return Unknown.shown(label() + (kind.isSetting() ? " = " : ": ") + value);
    }
}
