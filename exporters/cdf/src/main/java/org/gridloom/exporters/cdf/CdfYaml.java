package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.List;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** The shape of CDF's YAML: flat settings and lists of flat entries, with a tag on each value that holds a variable. */
final class CdfYaml {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    private final List<NodeTuple> entries = new ArrayList<>();

    CdfYaml put(String key, String value, boolean hasVariables) {
        // CDF's launch script looks for true and false without quotes.
        boolean truth = value.equals("true") || value.equals("false");
        return put(
                key,
                truth
                        ? new ScalarNode(Tag.BOOL, value, ScalarStyle.PLAIN)
                        : new ScalarNode(hasVariables ? new Tag("!path") : Tag.STR, value, ScalarStyle.DOUBLE_QUOTED));
    }

    CdfYaml put(String key, List<CdfYaml> items) {
        return put(
                key, new SequenceNode(Tag.SEQ, items.stream().map(CdfYaml::node).toList(), FlowStyle.BLOCK));
    }

    String text() {
        return new Present(SETTINGS)
                .emitToString(new Serialize(SETTINGS).serializeOne(node()).iterator());
    }

    private CdfYaml put(String key, Node value) {
        entries.add(new NodeTuple(new ScalarNode(Tag.STR, key, ScalarStyle.PLAIN), value));
        return this;
    }

    private Node node() {
        return new MappingNode(Tag.MAP, entries, FlowStyle.BLOCK);
    }
}
