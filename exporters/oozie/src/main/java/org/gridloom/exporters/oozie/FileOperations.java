package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.CommandWords;

/** The operations of an {@code fs} action or a {@code prepare}, each written as a line such as {@code move /a /b}. */
public final class FileOperations {
    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "delete",
            List.of("path"),
            "mkdir",
            List.of("path"),
            "touchz",
            List.of("path"),
            "move",
            List.of("source", "target"),
            "chmod",
            List.of("permissions", "path"),
            "chgrp",
            List.of("group", "path"),
            "setrep",
            List.of("replication-factor", "path"));
    private static final Pattern OPTION = Pattern.compile("--([a-z][a-z-]*)(?:=(.*))?");

    private FileOperations() {}

    /** The lines for those children of the element that are operations. */
    public static List<String> read(Xml parent) {
        return parent.elements().stream()
                .filter(operation -> ATTRIBUTES.containsKey(operation.name()))
                .map(operation -> {
                    List<String> positional = ATTRIBUTES.get(operation.name());
                    List<String> words = new ArrayList<>(List.of(operation.name()));
                    operation.elements().forEach(flag -> words.add("--" + flag.name()));
                    operation
                            .attributes()
                            .forEach((key, value) -> words.addAll(
                                    positional.contains(key) ? List.of() : List.of("--" + key + "=" + value)));
                    positional.forEach(key -> words.add(operation.attribute(key)));
                    return words.stream()
                            .map(word ->
                                    CommandWords.split(word).equals(List.of(word)) ? word : CommandWords.quote(word))
                            .collect(joining(" "));
                })
                .toList();
    }

    static List<Xml> write(List<String> lines, UnaryOperator<String> text, Address address, Problems report) {
        List<Xml> operations = new ArrayList<>();
        for (String line : lines) {
            List<String> words = CommandWords.split(line);
            List<String> values = words.stream()
                    .skip(1)
                    .filter(OPTION.asMatchPredicate().negate())
                    .toList();
            List<String> keys = words.isEmpty() ? null : ATTRIBUTES.get(words.get(0));
            if (keys == null || keys.size() != values.size()) {
                report.error(
                        address,
                        "'" + line + "' is not an operation",
                        keys == null
                                ? "start it with " + String.join(", ", new TreeSet<>(ATTRIBUTES.keySet()))
                                : "write " + words.get(0) + " "
                                        + String.join(" ", keys).toUpperCase(Locale.ROOT)
                                        + ", with quotes around a value that holds spaces");
                continue;
            }
            Xml operation = new Xml(words.get(0));
            IntStream.range(0, keys.size())
                    .forEach(index -> operation.attribute(keys.get(index), text.apply(values.get(index))));
            for (Matcher option :
                    words.stream().map(OPTION::matcher).filter(Matcher::matches).toList()) {
                if (option.group(2) == null) {
                    operation.add(new Xml(option.group(1)));
                } else {
                    operation.attribute(option.group(1), text.apply(option.group(2)));
                }
            }
            operations.add(operation);
        }
        return operations;
    }
}
