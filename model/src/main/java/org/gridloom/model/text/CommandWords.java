package org.gridloom.model.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Command lines as Azkaban reads them: spaces separate, quotes group, and a backslash is an ordinary character. */
public final class CommandWords {
    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"");
    private static final Pattern SHELL_SYNTAX = Pattern.compile(
            "(?<= )(?:\\|\\|?|&&?|;|\\d?>>?|<)(?= |$|/|&)|;(?= )|`|\\$\\((?!new\\b|\\d)|\\$[A-Za-z_]\\w*");

    private CommandWords() {}

    /** The words of a line. A {@code ${...}} is never cut, and empty words are dropped. */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char quote = 0;
        for (Piece piece : Placeholders.parse(line)) {
            if (!(piece instanceof Piece.Literal)) {
                word.append(piece.source());
                continue;
            }
            String text = piece.source();
            for (int index = 0; index < text.length(); index++) {
                char next = text.charAt(index);
                if (next == quote) {
                    quote = 0;
                } else if (quote == 0 && (next == '"' || next == '\'')) {
                    quote = next;
                } else if (quote == 0 && next == ' ') {
                    words.add(word.toString());
                    word.setLength(0);
                } else {
                    word.append(next);
                }
            }
        }
        words.add(word.toString());
        words.removeIf(String::isEmpty);
        return words;
    }

    /** Describes the first thing in the line that only a shell would understand. */
    public static Optional<String> shellSyntaxIn(String line) {
        String bare = QUOTED.matcher(
                        Placeholders.rewrite(line, piece -> piece instanceof Piece.Literal ? piece.plain() : "x"))
                .replaceAll("x");
        if (bare.contains("'") || bare.contains("\"")) {
            return Optional.of("a quote that is never closed swallows the rest of the line");
        }
        return SHELL_SYNTAX
                .matcher(bare)
                .results()
                .findFirst()
                .map(syntax -> syntax.group().strip() + " is passed on as plain text");
    }

    /** The word, quoted if it would otherwise be cut or lose its quotes. */
    public static String quote(String word) {
        if (word.indexOf(' ') < 0 && word.indexOf('"') < 0 && word.indexOf('\'') < 0) {
            return word;
        }
        return Placeholders.rewrite(
                word,
                piece -> piece instanceof Piece.Foreign
                        ? piece.source()
                        : '"' + piece.source().replace("\"", "\"'\"'\"") + '"');
    }
}
