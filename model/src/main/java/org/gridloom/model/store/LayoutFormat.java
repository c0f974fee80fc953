package org.gridloom.model.store;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Words;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** The keys of the file that holds a workflow's positions. */
final class LayoutFormat {
    private static final Pattern POINT = Pattern.compile("(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})");

    private LayoutFormat() {}

    static PMap<NodeId, Point> read(Section in) {
        Map<NodeId, Point> positions = new HashMap<>();
        for (NodeId.Kind kind : NodeId.Kind.values()) {
            in.entries(key(kind), (name, value) -> {
                        Matcher point = POINT.matcher(in.text(name, value));
                        if (!point.matches()) {
                            throw in.failure(
                                    value.line(),
                                    "the position of '" + name + "' is not two whole numbers, like 120, 40");
                        }
                        return new Point(Integer.parseInt(point.group(1)), Integer.parseInt(point.group(2)));
                    })
                    .forEach((name, point) -> positions.put(new NodeId(kind, name), point));
        }
        return HashTreePMap.from(positions);
    }

    static Yaml.Mapping write(PMap<NodeId, Point> positions) {
        SectionBuilder out = new SectionBuilder();
        for (NodeId.Kind kind : NodeId.Kind.values()) {
            Map<String, String> points = new TreeMap<>();
            positions.forEach((node, point) -> {
                if (node.kind() == kind) {
                    points.put(node.name(), point.x() + ", " + point.y());
                }
            });
            out.table(key(kind), points);
        }
        return out.build();
    }

    private static String key(NodeId.Kind kind) {
        return Words.of(kind) + "s";
    }
}
