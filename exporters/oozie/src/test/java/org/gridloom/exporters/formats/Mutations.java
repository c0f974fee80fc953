package org.gridloom.exporters.formats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Seeded changes to sound text. */
final class Mutations {
    private static final Pattern WORD = Pattern.compile("[\\w./-]+");
    private static final Pattern VALUE =
            Pattern.compile("(?<=\")[^\"<>\\n]+(?=\")|(?<=>)[^<>\\n]+(?=<)|(?<=[=:] ?)[^\"<>\\n]+$", Pattern.MULTILINE);
    private static final List<String> TOKENS = List.of(
            ("~ ~\n~\r~\t~,~;~:~=~#~!~'~\"~`~\\~\\u12~--~/*~[~]~{~}~(~)~<~&~&#1;~&#10;~<!--~<a/>~&a ~*a~!path ~- ~null~no~010~0~-1~1/0"
                            + "~2147483648~99999999999999999999~/~.~..~../..~*~@~_~a b~end~flow~otherwise~start node~fork a~$~${~${}~#{a}~${a.b}~${def:a}~${run:date}~${secret:a}"
                            + "~${coord:current(-99999999999)}~${coord:days(0)}~${YEAR}~0 0 31 2 *~\0~\u0085~\u0130~\u0663~\u2028~\ufeff~\ue0001\ue001~\ud83d\ude00")
                    .split("~", -1));

    private final Random random;

    Mutations(long seed) {
        // Small seeds would start alike.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Changes a few of the files, and now and then a file's name. */
    SortedMap<String, String> of(SortedMap<String, String> sound) {
        SortedMap<String, String> files = new TreeMap<>(sound);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            // A long file is chosen more often.
            String path = oneOf(files.keySet().stream()
                    .flatMap(file -> Collections.nCopies(1 + files.get(file).length() / 100, file).stream())
                    .toList());
            if (random.nextInt(12) > 0) {
                files.put(path, of(files.get(path)));
            } else {
                String other = path.replaceFirst(
                        "[a-z]+(?=\\.\\w+$)",
                        Matcher.quoteReplacement(oneOf(TOKENS).replaceAll("[/\0]", "")));
                files.put(other, random.nextBoolean() ? files.get(path) : files.remove(path));
            }
        }
        return files;
    }

    String of(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        int line = random.nextInt(lines.size());
        switch (random.nextInt(10)) {
            case 0 -> lines.remove(line);
            case 1 -> lines.add(line, random.nextBoolean() ? lines.get(line) : oneOf(lines));
            case 2 -> Collections.swap(lines, line, random.nextInt(lines.size()));
            case 3 ->
                lines.set(
                        line,
                        new StringBuilder(lines.get(line))
                                .insert(random.nextInt(lines.get(line).length() + 1), oneOf(TOKENS))
                                .toString());
            default -> {
                // These mostly keep the syntax whole, and so reach what lies behind the parser.
                return replaced(random.nextBoolean() ? WORD : VALUE, text);
            }
        }
        return String.join("\n", lines).replaceAll("\\p{Cs}", "?");
    }

    private String replaced(Pattern pattern, String text) {
        List<MatchResult> parts = pattern.matcher(text).results().toList();
        if (parts.isEmpty()) {
            return text + oneOf(TOKENS);
        }
        MatchResult part = oneOf(parts);
        String other = oneOf(List.of(oneOf(parts).group(), oneOf(TOKENS), part.group() + oneOf(TOKENS)));
        return random.nextInt(4) == 0
                ? text.replace(part.group(), other)
                : text.substring(0, part.start()) + other + text.substring(part.end());
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
