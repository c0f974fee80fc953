package org.gridloom.exporters.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.store.TextFiles;

/** The lines on which the keys of a properties file stand, which tell of keys that are repeated or misspelt. */
public final class KeyLines {
    private final Source source;
    private final String path;
    private final Map<String, List<Integer>> lines = new LinkedHashMap<>();

    public KeyLines(Source source, String path) {
        this.source = source;
        this.path = path;
        StringBuilder entry = new StringBuilder();
        int number = 0;
        int first = 0;
        for (String line : (new String(TextFiles.bytes(path, source.files().get(path)), UTF_8) + "\n\n")
                .lines()
                .toList()) {
            number++;
            first = entry.isEmpty() ? number : first;
            if (!entry.isEmpty()
                    || !(line.stripLeading().startsWith("#")
                            || line.stripLeading().startsWith("!"))) {
                entry.append(line).append('\n');
                if ((line.length() - StringUtils.stripEnd(line, "\\").length()) % 2 == 0) {
                    add(entry.toString(), first);
                    entry.setLength(0);
                }
            }
        }
    }

    public void warnOfRepeats(Problems report) {
        lines.forEach((key, own) -> IntStream.range(1, own.size())
                .forEach(later -> report.warning(
                        Address.PROJECT,
                        source.locate(path, own.get(later)).text() + ": '" + key + "' is already given on line "
                                + own.get(later - 1),
                        "the last one counts")));
    }

    /** Any key is allowed, so only one that resembles a missing one is suspect. */
    public void warnOfLikenessTo(List<String> missing, Problems report) {
        lines.forEach((key, own) -> Spelling.suggest(key, missing)
                .ifPresent(likely -> report.warning(
                        Address.PROJECT,
                        source.locate(path, own.get(0)).text() + ": Azkaban does not read the key '" + key + "'",
                        likely)));
    }

    /** Azkaban takes a value as it stands, with any spaces at its end. */
    public void warnOfType(String written, String meant, Problems report) {
        List<Integer> own = lines.getOrDefault("type", List.of(0));
        report.warning(
                Address.PROJECT,
                source.locate(path, own.get(own.size() - 1)).text() + ": Azkaban has no job type '" + written + "'",
                "did you mean '" + meant + "'?");
    }

    private void add(String entry, int line) {
        Properties parsed = new Properties();
        try {
            parsed.load(new StringReader(entry));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        parsed.stringPropertyNames()
                .forEach(key ->
                        lines.computeIfAbsent(key, none -> new ArrayList<>()).add(line));
    }
}
