package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.yaml.YamlReader;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.comments.CommentType;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.CommentToken;
import org.snakeyaml.engine.v2.tokens.Token;

/** An {@code app_CODE.yml} as read. The project's own YAML reader drops tags and refuses repeated keys, which CDF allows. */
final class AppFile {
    private final String file;
    private final Map<String, Node> top;
    private final int unfinishedEnd;
    private final List<String> comments = new ArrayList<>();
    private final Set<String> repeats = new LinkedHashSet<>();

    AppFile(Source source, String path) {
        file = source.locate(path, 0).file();
        String text = TextFiles.read(file, source.files().get(path));
        unfinishedEnd =
                text.substring(text.lastIndexOf('\n') + 1).isBlank() ? -1 : text.codePointCount(0, text.length());
        try {
            scan(text);
            top = new Compose(CdfYaml.LOADING)
                    .composeString(text)
                    .map(root -> entries(root, "the file"))
                    .orElseGet(Map::of);
        } catch (YamlEngineException broken) {
            // That reader fails too, and explains it better.
            YamlReader.read(file, text);
            throw new Failure(file + ": not valid YAML: " + broken.getMessage(), broken);
        }
    }

    String comments() {
        return String.join("\n", comments).strip();
    }

    /** The keys that a later one hides, with their lines. */
    Set<String> repeats() {
        return Collections.unmodifiableSet(repeats);
    }

    boolean has(String key) {
        return top.containsKey(key);
    }

    /** The entries of a list such as {@code sources}. */
    List<Keys> list(String key) {
        Node value = top.get(key);
        if (value instanceof SequenceNode items) {
            return items.getValue().stream()
                    .map(item -> keys(entries(item, "each entry of '" + key + "'")))
                    .toList();
        }
        if (value == null
                || (value instanceof ScalarNode scalar && scalar.getValue().isEmpty())) {
            return List.of();
        }
        throw failure(value, "'" + key + "' must be a list; start each entry with '- '");
    }

    /** The top-level keys but for those of the named lists that have entries. */
    Keys settings(String... lists) {
        Map<String, Node> rest = new LinkedHashMap<>(top);
        Stream.of(lists).filter(key -> !list(key).isEmpty()).forEach(rest::remove);
        Keys settings = keys(rest);
        for (String key : lists) {
            settings = settings.has(key) ? settings.marked(Keys.Mark.NESTED, key) : settings;
        }
        return settings;
    }

    /** Collects the comments, and refuses nesting that would overflow the stack. */
    private void scan(String text) {
        LoadSettings settings = LoadSettings.builder()
                .setParseComments(true)
                .setCodePointLimit(Limits.FILE_BYTES)
                .build();
        int depth = 0;
        for (ScannerImpl tokens = new ScannerImpl(settings, new StreamReader(settings, text)); tokens.hasNext(); ) {
            Token token = tokens.next();
            if (token instanceof CommentToken comment && comment.getCommentType() != CommentType.BLANK_LINE) {
                comments.add(comment.getValue().replaceFirst("^ ", "").stripTrailing());
            }
            depth += switch (token.getTokenId()) {
                case BlockMappingStart, BlockSequenceStart, FlowMappingStart, FlowSequenceStart -> 1;
                case BlockEnd, FlowMappingEnd, FlowSequenceEnd -> -1;
                default -> 0;
            };
            if (depth > Limits.NESTING) {
                throw new Failure(
                        new Location(file, token.getStartMark().orElseThrow().getLine() + 1),
                        "values nest more than " + Limits.NESTING + " deep");
            }
        }
    }

    /** Of a repeated key the last value counts, as in CDF. */
    private Map<String, Node> entries(Node node, String subject) {
        if (!(node instanceof MappingNode mapping)) {
            throw failure(node, subject + " must hold keys with values, such as 'alias: orders'");
        }
        Map<String, Node> entries = new LinkedHashMap<>();
        Map<String, Location> places = new HashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            if (!(entry.getKeyNode() instanceof ScalarNode key)
                    || key.getValue().isEmpty()) {
                throw failure(entry.getKeyNode(), "a key must be text");
            }
            entries.put(key.getValue(), entry.getValueNode());
            Location earlier = places.put(key.getValue(), locate(key));
            if (earlier != null) {
                repeats.add(
                        locate(key).text() + ": '" + key.getValue() + "' is already given on line " + earlier.line());
            }
        }
        return entries;
    }

    private Keys keys(Map<String, Node> entries) {
        Keys keys = Keys.NONE;
        for (Map.Entry<String, Node> entry : entries.entrySet()) {
            String key = entry.getKey();
            keys = entry.getValue() instanceof ScalarNode scalar
                    ? withScalar(keys, key, scalar)
                    : keys.with(
                                    key,
                                    Placeholders.escape(
                                            CdfYaml.textOf(entry.getValue()).strip()))
                            .marked(Keys.Mark.NESTED, key);
        }
        return keys;
    }

    private Keys withScalar(Keys keys, String key, ScalarNode scalar) {
        String text = textOf(scalar);
        String value = Variables.fromCdf(text);
        boolean varies = Placeholders.parse(value).stream().anyMatch(piece -> !(piece instanceof Piece.Literal));
        if (scalar.getTag().equals(CdfYaml.PATH)) {
            return varies ? keys.with(key, value) : keys.with(key, value).marked(Keys.Mark.TAGGED, key);
        }
        if (scalar.isPlain() && CdfYaml.isOneVariable(text)) {
            return keys.with(key, value).marked(Keys.Mark.UNQUOTED, key);
        }
        Keys literal = keys.with(key, Placeholders.escape(text));
        return varies ? literal.marked(Keys.Mark.UNTAGGED, key) : literal;
    }

    /** If the file ends within a block's last line, this parser adds a line break that YAML 1.1 parsers do not. */
    private String textOf(ScalarNode scalar) {
        boolean block = scalar.getScalarStyle() == ScalarStyle.FOLDED || scalar.getScalarStyle() == ScalarStyle.LITERAL;
        return block && scalar.getEndMark().orElseThrow().getIndex() == unfinishedEnd
                ? scalar.getValue().replaceFirst("\n\\z", "")
                : scalar.getValue();
    }

    private Failure failure(Node node, String message) {
        return new Failure(locate(node), message);
    }

    private Location locate(Node node) {
        return new Location(file, node.getStartMark().orElseThrow().getLine() + 1);
    }
}
