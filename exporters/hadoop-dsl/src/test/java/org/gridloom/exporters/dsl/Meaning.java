package org.gridloom.exporters.dsl;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Words;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** What Azkaban's files say, whatever their order and layout. */
final class Meaning {
    private Meaning() {}

    static Map<String, String> texts(FileTree tree) {
        return tree.files().keySet().stream()
                .filter(path -> path.matches(".*\\.(job|properties|flow)"))
                .collect(Collectors.toMap(path -> path, tree::text));
    }

    static Map<String, Map<String, String>> ofJobFiles(Map<String, String> files) {
        Map<String, Map<String, String>> jobs = new TreeMap<>();
        files.keySet().stream().filter(path -> path.endsWith(".job")).forEach(job -> {
            Map<String, String> keys = new TreeMap<>();
            Stream.concat(
                            files.keySet().stream()
                                    .filter(path -> path.endsWith(".properties")
                                            && job.startsWith(path.substring(0, path.lastIndexOf('/') + 1)))
                                    .sorted(Comparator.comparingInt((String path) -> path.lastIndexOf('/'))
                                            .thenComparing(path -> path)),
                            Stream.of(job))
                    .forEach(path -> keys.putAll(properties(files.get(path))));
            keys.computeIfPresent("dependencies", (key, names) -> String.join(",", new TreeSet<>(Words.list(names))));
            jobs.put(job, keys);
        });
        return jobs;
    }

    /** Each node's keys by its path, with the configuration that it inherits. */
    static Map<String, Map<String, String>> ofFlowFiles(Map<String, String> files) {
        Map<String, Map<String, String>> nodes = new TreeMap<>();
        files.forEach((path, text) -> {
            if (path.endsWith(".flow")) {
                addNode(
                        path,
                        (Map<?, ?>) new Load(LoadSettings.builder().build()).loadFromString(text),
                        Map.of(),
                        nodes);
            }
        });
        return nodes;
    }

    private static void addNode(
            String path, Map<?, ?> node, Map<String, String> outer, Map<String, Map<String, String>> nodes) {
        Map<String, String> config = new TreeMap<>(outer);
        if (node.get("config") instanceof Map<?, ?> own) {
            own.forEach((key, value) -> config.put(key.toString(), value.toString()));
        }
        Map<String, String> keys = new TreeMap<>(node.containsKey("nodes") ? Map.of() : config);
        Stream.of("type", "dependsOn", "condition", "trigger")
                .filter(node::containsKey)
                .forEach(key -> keys.put(key, unordered(node.get(key))));
        nodes.put(path, keys);
        if (node.get("nodes") instanceof List<?> inner) {
            inner.stream()
                    .map(child -> (Map<?, ?>) child)
                    .forEach(child -> addNode(path + ":" + child.get("name"), child, config, nodes));
        }
    }

    private static String unordered(Object value) {
        if (value instanceof Map<?, ?> map) {
            return unordered(map.entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + unordered(entry.getValue()))
                    .toList());
        }
        return value instanceof List<?> items
                ? items.stream().map(Meaning::unordered).sorted().toList().toString()
                : value.toString();
    }

    private static Map<String, String> properties(String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return properties.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, properties::getProperty));
    }
}
