package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.model.design.Limits;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** The shape of CDF's YAML: flat settings and lists of flat entries, with a tag on each value that holds a variable. */
final class CdfYaml {
    static final Tag PATH = new Tag("!path");

    /** CDF takes every scalar for text, and so knows no merge keys either. */
    static final LoadSettings LOADING = LoadSettings.builder()
            .setSchema(new FailsafeSchema())
            .setCodePointLimit(Limits.FILE_BYTES)
            .build();

    private static final DumpSettings DUMPING = DumpSettings.builder()
            .setSchema(new FailsafeSchema())
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    private final Map<String, Node> entries = new LinkedHashMap<>();

    static boolean isOneVariable(String text) {
        return text.matches("\\$\\{[\\w.-]+}");
    }

    static String textOf(Node node) {
        return new Present(DUMPING)
                .emitToString(new Serialize(DUMPING).serializeOne(node).iterator());
    }

    CdfYaml put(String key, String value, boolean tagged) {
        // CDF's launch script looks for true and false without quotes.
        return !tagged && (value.equals("true") || value.equals("false"))
                ? putUnquoted(key, value)
                : put(key, new ScalarNode(tagged ? PATH : Tag.STR, value, ScalarStyle.DOUBLE_QUOTED));
    }

    CdfYaml putUnquoted(String key, String value) {
        return put(key, plain(value));
    }

    /** Takes a value that is YAML itself. If an edit has broken it, it is text. */
    CdfYaml putNested(String key, String yaml) {
        try {
            return put(key, new Compose(LOADING).composeString(yaml).orElseGet(() -> plain("")));
        } catch (YamlEngineException broken) {
            return put(key, yaml, false);
        }
    }

    CdfYaml put(String key, List<CdfYaml> items) {
        return put(
                key, new SequenceNode(Tag.SEQ, items.stream().map(CdfYaml::node).toList(), FlowStyle.BLOCK));
    }

    String text(String comment) {
        return Stream.of(comment.split("\\R", -1))
                        .filter(line -> !comment.isEmpty())
                        .map(line -> ("# " + line.replaceAll("\\p{Cc}", " ")).stripTrailing() + "\n")
                        .collect(joining())
                + textOf(node());
    }

    private CdfYaml put(String key, Node value) {
        entries.put(key, value);
        return this;
    }

    private static Node plain(String text) {
        return new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN);
    }

    private Node node() {
        return new MappingNode(
                Tag.MAP,
                entries.entrySet().stream()
                        .map(entry -> new NodeTuple(plain(entry.getKey()), entry.getValue()))
                        .toList(),
                FlowStyle.BLOCK);
    }
}
