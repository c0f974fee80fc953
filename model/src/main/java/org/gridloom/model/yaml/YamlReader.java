package org.gridloom.model.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.LoadSettingsBuilder;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML as text with line numbers, which data binding would lose. Anchors and {@code <<} are honoured. */
public final class YamlReader {
    static final String TOO_DEEP = "values nest more than " + Limits.NESTING + " deep";

    private final String file;
    private final Parser parser;
    private final AliasBudget budget;
    private final Map<Anchor, Yaml> anchors = new HashMap<>();
    private int lastContentLine;
    private int anchorsAndAliases;

    private YamlReader(String file, String text, AliasBudget budget) {
        LoadSettings settings = settingsFor(text).build();
        this.file = file;
        this.budget = budget;
        this.parser = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** The library copies an unfinished word with each buffer that it reads, so a fixed size would make a long one quadratic. */
    static LoadSettingsBuilder settingsFor(String text) {
        return LoadSettings.builder()
                .setCodePointLimit(Limits.FILE_BYTES)
                .setBufferSize(Math.max(8192, text.length() / 32));
    }

    /** Throws a {@link Failure} that names the line if the text is not one YAML document. */
    public static Yaml read(String file, String text) {
        return read(file, text, new AliasBudget());
    }

    public static Yaml read(String file, String text, AliasBudget budget) {
        try {
            return new YamlReader(file, text, budget).document();
        } catch (MarkedYamlEngineException broken) {
            int line = broken.getProblemMark().map(YamlReader::lineOf).orElse(0);
            String context = broken.getContextMark()
                    .filter(mark -> lineOf(mark) != line)
                    .map(mark -> " (" + broken.getContext() + " that starts on line " + lineOf(mark) + ")")
                    .orElse("");
            // The parser may stumble only on the line after one that looks right.
            String advice =
                    text.lines().limit(line).skip(Math.max(0, line - 2)).anyMatch(near -> near.contains("\u00a0"))
                            ? "replace the no-break spaces on this line, or the one before, with plain ones"
                            : "indent with spaces, and put quotes around a value that holds ': ', ' #' or brackets";
            throw new Failure(
                    new Location(file, line),
                    "not valid YAML: " + broken.getProblem().strip() + context + "; " + advice);
        } catch (ReaderException control) {
            long line = text.chars()
                            .limit(Math.max(0, text.indexOf(control.getCodePoint())))
                            .filter(next -> next == '\n')
                            .count()
                    + 1;
            throw new Failure(
                    new Location(file, (int) line),
                    String.format("the character U+%04X is not allowed in YAML; remove it", control.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException broken) {
            throw new Failure(new Location(file, 0), "not valid YAML: " + broken.getMessage());
        }
    }

    private Yaml document() {
        parser.next();
        if (parser.checkEvent(Event.ID.StreamEnd)) {
            return new Yaml.Scalar("", 1);
        }
        parser.next();
        Yaml root = value(0);
        parser.next();
        if (!parser.checkEvent(Event.ID.StreamEnd)) {
            throw failure(startLine(parser.next()), "a second document starts here; remove the '---'");
        }
        return root;
    }

    private Yaml value(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        int line = startLine(event);
        if (depth > Limits.NESTING) {
            throw failure(line, TOO_DEEP);
        }
        if (event instanceof AliasEvent alias) {
            return aliased(alias, depth);
        }
        Yaml value;
        if (event instanceof ScalarEvent scalar) {
            value = new Yaml.Scalar(scalar.getValue(), line);
            passed(event);
        } else {
            value = event instanceof MappingStartEvent start ? mapping(start, depth) : sequence(line, depth);
        }
        if (event.getAnchor().isPresent()) {
            anchors.put(event.getAnchor().get(), value);
            anchorsAndAliases++;
        }
        return value;
    }

    private Yaml aliased(AliasEvent alias, int depth) {
        Yaml anchored = anchors.get(alias.getAlias());
        if (anchored == null) {
            throw failure(
                    startLine(alias),
                    "there is no anchor &" + alias.getAlias() + " above; put quotes around text that starts with *");
        }
        budget.spend(anchored, depth, new Location(file, startLine(alias)));
        anchorsAndAliases++;
        passed(alias);
        return anchored;
    }

    private Yaml sequence(int line, int depth) {
        List<Yaml> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(value(depth + 1));
            requireFew(items.size(), depth, line);
        }
        closed(parser.next());
        return new Yaml.Sequence(items, line);
    }

    private Yaml mapping(MappingStartEvent start, int depth) {
        Map<String, Yaml.Entry> entries = new LinkedHashMap<>();
        List<Yaml.Entry> merges = new ArrayList<>(0);
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Event first = parser.peekEvent();
            int sharedBefore = anchorsAndAliases;
            if (!(value(depth + 1) instanceof Yaml.Scalar key)) {
                throw failure(startLine(first), "a key must be text; put quotes around text that starts with { or [");
            }
            Yaml value = value(depth + 1);
            Yaml.Entry entry = new Yaml.Entry(
                    key.text(),
                    value,
                    startLine(first),
                    first.getStartMark().orElseThrow().getColumn(),
                    lastContentLine,
                    anchorsAndAliases > sharedBefore,
                    false);
            if (key.text().equals("<<") && first instanceof ScalarEvent scalar && scalar.isPlain()) {
                merges.add(entry);
                merge(value, entries);
                continue;
            }
            Yaml.Entry earlier = entries.put(key.text(), entry);
            requireFew(entries.size(), depth, entry.line());
            if (earlier != null && !earlier.merged()) {
                throw failure(
                        entry.line(),
                        "'" + key.text() + "' is already given on line " + earlier.line() + "; keep one of them");
            }
        }
        closed(parser.next());
        return new Yaml.Mapping(entries, !start.isFlow(), merges, startLine(start));
    }

    /** Steps are listed under a key at the top, and too many must be refused before they fill the memory. */
    private void requireFew(int entries, int depth, int line) {
        if (depth == 1 && entries > Limits.STEPS) {
            throw failure(line, "there are more than " + Limits.STEPS + " entries here; split the project");
        }
    }

    private void merge(Yaml source, Map<String, Yaml.Entry> entries) {
        for (Yaml part : source instanceof Yaml.Sequence several ? several.items() : List.of(source)) {
            if (!(part instanceof Yaml.Mapping mapping)) {
                throw failure(part.line(), "<< takes names with values");
            }
            mapping.entries()
                    .forEach((key, entry) -> entries.putIfAbsent(
                            key,
                            new Yaml.Entry(
                                    key, entry.value(), entry.line(), entry.column(), entry.lastLine(), true, true)));
        }
    }

    /** A closing bracket is content; the end of a block, which has no width, is not. */
    private void closed(Event end) {
        if (end.getStartMark().orElseThrow().getIndex()
                != end.getEndMark().orElseThrow().getIndex()) {
            passed(end);
        }
    }

    private void passed(Event content) {
        Mark end = content.getEndMark().orElseThrow();
        lastContentLine = Math.max(startLine(content), end.getColumn() == 0 ? end.getLine() : lineOf(end));
    }

    private static int startLine(Event event) {
        return lineOf(event.getStartMark().orElseThrow());
    }

    private static int lineOf(Mark mark) {
        return mark.getLine() + 1;
    }

    private Failure failure(int line, String message) {
        return new Failure(new Location(file, line), message);
    }
}
