package org.gridloom.model.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.problem.Failure;

/** Seeded mutation of valid input. {@code -Dfuzz.scale=N} makes every run N times as long. */
public final class Fuzzer {
    private static final int SCALE = Integer.getInteger("fuzz.scale", 1);
    private static final Pattern WORD = Pattern.compile("[\\w./@-]+");
    private static final Pattern VALUE =
            Pattern.compile("(?<=\")[^\"<>\\n]+(?=\")|(?<=>)[^<>\\n]+(?=<)|(?<=[=:] ?)[^\"<>\\n]+$", Pattern.MULTILINE);
    private static final Pattern JAVA_TALK =
            Pattern.compile("\\w(?:Exception|Error)\\b|\\bjava\\.(?:lang|util)|: null$");
    private static final List<String> TOKENS = List.of(
            ("|\n|\r\n|\r|\t| |  |: |- |? |#| # c|,|'|\"|\\|\\u12|\\U99999999|[|]|{|}|[]|{}|''|>|>-|&a |*a|<<: *a|!!map |!x |---|..."
                            + "|%YAML 9|~|null|no|010|0|-1|1/0|2147483648|99999999999999999999|/|..|../|*|@|@-1|@-9999..9999|$|${|$${"
                            + "|${def:|${def:root}|${def:a/b}|${view:orders}|${run:date|${run:date+9999999mo}|${secret:x}|${x}|(|)|=|;"
                            + "|`|--|/*|<|&|&#1;|&#10;|<!--|<a/>|!path |_|a b|end|flow|otherwise|start node|#{a}|${a.b}|${YEAR}|0 0 31 2 *"
                            + "|${coord:current(-99999999999)}|${coord:days(0)}|\ue0001\ue001"
                            + "|L|W|?|\0|\u0085|\u00a0|\u0130|\u0663|\u2028|\ufeff|\ud83d\ude00")
                    .split("\\|", -1));

    private final Random random;
    private String lastInput = "";

    /** One try. It may throw a {@link Failure}, and nothing else. */
    public interface Trial {
        void run(Fuzzer fuzzer) throws IOException;
    }

    private Fuzzer(long seed) {
        // Small seeds give nearly the same first number.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Fails with one example for each place that crashed, and if hardly any input was accepted. */
    public static void run(int tries, Trial trial) {
        Map<String, String> crashes = new TreeMap<>();
        int accepted = 0;
        for (int seed = 0; seed < tries * SCALE; seed++) {
            Fuzzer fuzzer = new Fuzzer(seed);
            try {
                try {
                    trial.run(fuzzer);
                    accepted++;
                } catch (Failure refused) {
                    assertClear(refused.getMessage());
                }
            } catch (IOException | RuntimeException | StackOverflowError | AssertionError crash) {
                List<StackTraceElement> frames = Arrays.stream(crash.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("org.gridloom"))
                        .limit(3)
                        .toList();
                crashes.putIfAbsent(frames.toString(), "seed " + seed + ": " + crash + " on\n" + fuzzer.lastInput);
            }
        }
        assertThat(crashes).isEmpty();
        assertThat(accepted).as("accepted inputs").isGreaterThan(tries * SCALE / 50);
    }

    public static void assertClear(String message) {
        assertThat(message).isNotBlank().doesNotContainPattern(JAVA_TALK);
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public String mutate(String text) {
        String result = text;
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            result = switch (random.nextInt(4)) {
                case 0 -> withCharactersChanged(result);
                case 1 -> withLinesChanged(result);
                default -> withPartChanged(random.nextBoolean() ? WORD : VALUE, result);
            };
        }
        // What a file can hold: half of a surrogate pair becomes a question mark.
        lastInput = new String(result.getBytes(UTF_8), UTF_8);
        return lastInput;
    }

    /** Changes one of the files, a long one more often, or now and then its name. */
    public SortedMap<String, String> mutate(SortedMap<String, String> sound) {
        SortedMap<String, String> files = new TreeMap<>(sound);
        String path = oneOf(files.keySet().stream()
                .flatMap(file -> Collections.nCopies(1 + files.get(file).length() / 100, file).stream())
                .toList());
        if (random.nextInt(12) > 0) {
            files.put(path, mutate(files.get(path)));
        } else {
            String other = path.replaceFirst(
                    "[a-z]+(?=\\.\\w+$)", Matcher.quoteReplacement(oneOf(TOKENS).replaceAll("[/\0]", "")));
            files.put(other, random.nextBoolean() ? files.get(path) : files.remove(path));
        }
        return files;
    }

    public byte[] mutate(byte[] bytes) {
        byte[] result = Arrays.copyOf(bytes, random.nextInt(10) == 0 ? 1 + random.nextInt(bytes.length) : bytes.length);
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            result[random.nextInt(result.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(256) : -random.nextInt(2));
        }
        return result;
    }

    private String withCharactersChanged(String text) {
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), start + oneOf(List.of(0, 0, 1, 1, 3, 20, text.length())));
        return text.substring(0, start) + oneOf(TOKENS) + text.substring(end);
    }

    private String withLinesChanged(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        int line = random.nextInt(lines.size());
        switch (random.nextInt(4)) {
            case 0 -> lines.remove(line);
            case 1 -> lines.add(line, oneOf(lines));
            case 2 -> lines.set(line, lines.get(line) + " # " + oneOf(TOKENS));
            default -> Collections.swap(lines, line, random.nextInt(lines.size()));
        }
        return String.join("\n", lines);
    }

    /** Mostly keeps the syntax whole, and so reaches what lies behind the parser. */
    private String withPartChanged(Pattern part, String text) {
        List<MatchResult> words = part.matcher(text).results().toList();
        if (words.isEmpty()) {
            return text + oneOf(TOKENS);
        }
        MatchResult word = oneOf(words);
        String other = oneOf(
                List.of(oneOf(words).group(), oneOf(TOKENS), word.group() + oneOf(TOKENS), "'" + oneOf(TOKENS) + "'"));
        return random.nextInt(4) == 0
                ? text.replace(word.group(), other)
                : text.substring(0, word.start()) + other + text.substring(word.end());
    }
}
