package org.gridloom.exporters.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.text.Placeholders;

/**
 * A {@code .job} or {@code .properties} file as read.
 *
 * @param properties with anything that looks like one of Gridloom's placeholders escaped
 */
public record PropertiesFile(String path, Map<String, String> properties, String comments) {
    private static final Pattern BLANK = Pattern.compile("[ \t\f]*");
    private static final Pattern COMMENT = Pattern.compile(BLANK + "[#!]");
    private static final Pattern CONTINUED = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*\\\\\\z");
    private static final Pattern BAD_ESCAPE = Pattern.compile("(?<!\\\\)(?:\\\\\\\\)*\\\\u(?!\\p{XDigit}{4})");

    public static PropertiesFile read(Source source, String path) {
        byte[] bytes =
                TextFiles.bytes(source.locate(path, 0).file(), source.files().get(path));
        List<String> lines = new String(bytes, UTF_8).lines().toList();
        Map<String, String> properties = new TreeMap<>();
        try {
            // The bundle reads the UTF-8 that people save as well as the ISO 8859-1 that Azkaban expects.
            ResourceBundle bundle = new PropertyResourceBundle(new ByteArrayInputStream(bytes));
            bundle.keySet().forEach(key -> properties.put(key, Placeholders.escape(bundle.getString(key))));
        } catch (IOException | IllegalArgumentException malformed) {
            throw new Failure(
                    source.locate(
                            path,
                            firstLine(
                                    lines,
                                    line -> !isComment(line)
                                            && BAD_ESCAPE.matcher(line).find())),
                    "a backslash and u must be followed by four hexadecimal digits; write a backslash as \\\\");
        }
        if (lines.stream().anyMatch(line -> line.indexOf('\0') >= 0)) {
            throw new Failure(source.locate(path, 1), "the text is not UTF-8; save the file as UTF-8");
        }
        String comments = IntStream.range(0, lines.size())
                .filter(index -> isComment(lines.get(index))
                        && (index == 0 || !lines.get(index - 1).endsWith("\\") || isComment(lines.get(index - 1))))
                .mapToObj(index -> lines.get(index).strip().substring(1).strip())
                .collect(joining("\n"));
        return new PropertiesFile(path, properties, comments.strip());
    }

    /** The file's keys in its own order, each with the comment above it. Comments after the last key are under the empty one. */
    public static Map<String, String> commentsByKey(Source source, String path) {
        Map<String, String> comments = new LinkedHashMap<>();
        List<String> above = new ArrayList<>();
        StringBuilder entry = new StringBuilder();
        for (String line : (new String(TextFiles.bytes(path, source.files().get(path)), UTF_8) + "\n\n")
                .lines()
                .toList()) {
            if (entry.isEmpty() && isComment(line)) {
                above.add(line.strip().substring(1).replaceFirst("^ ", ""));
            } else if (CONTINUED.matcher(line).find()) {
                entry.append(line).append('\n');
            } else if (!entry.isEmpty() || !BLANK.matcher(line).matches()) {
                comments.merge(
                        keyOf(entry.append(line).toString()),
                        String.join("\n", above),
                        (one, other) -> (one + "\n" + other).strip());
                above.clear();
                entry.setLength(0);
            }
        }
        comments.put("", String.join("\n", above));
        return comments;
    }

    private static String keyOf(String entry) {
        try {
            return new PropertyResourceBundle(new StringReader(entry))
                    .keySet().stream().findFirst().orElse("");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static boolean isComment(String line) {
        return COMMENT.matcher(line).lookingAt();
    }

    private static int firstLine(List<String> lines, Predicate<String> test) {
        return IntStream.range(0, lines.size())
                        .filter(index -> test.test(lines.get(index)))
                        .findFirst()
                        .orElse(0)
                + 1;
    }
}
