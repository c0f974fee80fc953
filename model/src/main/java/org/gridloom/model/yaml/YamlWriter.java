package org.gridloom.model.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Writes YAML for people: no needless quotes, no wrapped lines, and short lists of names on one line. */
public final class YamlWriter {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSplitLines(false)
            .setWidth(Integer.MAX_VALUE)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setMaxSimpleKeyLength(1000)
            .build();
    private static final Pattern NAME = Pattern.compile("[\\w./@-]+");
    private static final Pattern ODD_CHARACTER = Pattern.compile("[\\r\\u0085\\u2028\\u2029\\uFEFF]");
    private static final int SHORT_LIST = 80;

    private YamlWriter() {}

    public static String write(Yaml.Mapping mapping) {
        List<Event> events = new ArrayList<>(
                List.of(new StreamStartEvent(), new DocumentStartEvent(false, Optional.empty(), Map.of())));
        add(mapping, events);
        events.addAll(List.of(new DocumentEndEvent(false), new StreamEndEvent()));
        // The emitter leaves some of these raw between double quotes, where YAML 1.1 reads them as line breaks.
        return ODD_CHARACTER
                .matcher(new Present(SETTINGS).emitToString(events.iterator()))
                .replaceAll(found -> "\\\\U%08X".formatted(found.group().codePointAt(0)));
    }

    private static void add(Yaml value, List<Event> events) {
        if (value instanceof Yaml.Scalar scalar) {
            events.add(scalar(scalar.text()));
        } else if (value instanceof Yaml.Sequence sequence) {
            events.add(new SequenceStartEvent(
                    Optional.empty(), Optional.empty(), true, isShort(sequence) ? FlowStyle.FLOW : FlowStyle.BLOCK));
            sequence.items().forEach(item -> add(item, events));
            events.add(new SequenceEndEvent());
        } else if (value instanceof Yaml.Mapping mapping) {
            events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
            for (Yaml.Entry entry : mapping.entries().values()) {
                events.add(scalar(entry.key()));
                add(entry.value(), events);
            }
            events.add(new MappingEndEvent());
        }
    }

    private static boolean isShort(Yaml.Sequence sequence) {
        return sequence.items().stream()
                        .mapToLong(item -> item instanceof Yaml.Scalar scalar
                                        && NAME.matcher(scalar.text()).matches()
                                ? scalar.text().length() + 2
                                : SHORT_LIST + 1)
                        .sum()
                <= SHORT_LIST;
    }

    private static Event scalar(String text) {
        ScalarStyle style = ScalarStyle.PLAIN;
        if (text.isEmpty()
                || text.matches("<<|~|null|Null|NULL")
                || ODD_CHARACTER.matcher(text).find()) {
            style = ScalarStyle.DOUBLE_QUOTED;
        } else if (text.contains("\n")) {
            // A block that keeps blank lines at its ends would swallow the blank lines around it.
            style = text.endsWith("\n\n") || Character.isWhitespace(text.charAt(0))
                    ? ScalarStyle.DOUBLE_QUOTED
                    : ScalarStyle.LITERAL;
        }
        return new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), text, style);
    }
}
