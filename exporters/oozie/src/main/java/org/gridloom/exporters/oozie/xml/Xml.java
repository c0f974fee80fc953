package org.gridloom.exporters.oozie.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An XML element or comment. All that it is given stays text. An element has an {@code xmlns} attribute where its
 * namespace differs from its parent's, and only SLA elements have a prefix.
 */
public final class Xml {
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");
    private static final Pattern LINE_BREAKS_AROUND =
            Pattern.compile("\\A[ \\t]*+\\n\\s*+|(?<!\\s)[ \\t]*+\\n\\s*+\\z");
    private static final String COMMENT = "!";

    private final Map<String, String> attributes = new LinkedHashMap<>(2);
    private final List<Xml> children = new ArrayList<>(0);
    private final List<Xml> before = new ArrayList<>(0);
    private final List<Xml> after = new ArrayList<>(0);
    private String name;
    private String text;
    private boolean optional;
    private int line;

    public Xml(String name) {
        this(name, "");
    }

    public Xml(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public static boolean canHold(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < ' ' || text.charAt(index) >= Character.MIN_SURROGATE) {
                return !ILLEGAL.matcher(text).find();
            }
        }
        return true;
    }

    public static Xml comment(String text) {
        return new Xml(COMMENT, text);
    }

    /** A list of Hadoop properties, such as {@code configuration}. */
    public static Xml properties(String name, Map<String, String> properties) {
        Xml list = new Xml(name);
        properties.forEach(
                (key, value) -> list.add(new Xml("property").add("name", key).add("value", value)));
        return list;
    }

    public Xml attribute(String key, String value) {
        attributes.put(key, value);
        return this;
    }

    public Xml attributeUnlessEmpty(String key, String value) {
        return value.isEmpty() ? this : attribute(key, value);
    }

    public Xml add(Xml child) {
        children.add(child);
        return this;
    }

    public Xml add(String child, String childText) {
        return add(new Xml(child, childText));
    }

    public Xml addAll(List<Xml> more) {
        children.addAll(more);
        return this;
    }

    public Xml addEach(String child, List<String> texts) {
        texts.forEach(childText -> add(child, childText));
        return this;
    }

    /** The child is not written while it is empty, but it keeps its place for a {@link Remainder}. */
    public Xml addUnlessEmpty(Xml child) {
        child.optional = true;
        return add(child);
    }

    public Xml addUnlessEmpty(String child, String childText) {
        return addUnlessEmpty(new Xml(child, childText));
    }

    public String name() {
        return name;
    }

    /** Without the line breaks and indentation around it. */
    public String text() {
        return text.indexOf('\n') < 0 ? text : LINE_BREAKS_AROUND.matcher(text).replaceAll("");
    }

    public String exactText() {
        return text;
    }

    /** The line that it was read from, or 0. */
    public int line() {
        return line;
    }

    public boolean isComment() {
        return name.equals(COMMENT);
    }

    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    /** The live map. */
    public Map<String, String> attributes() {
        return attributes;
    }

    /** The live list, comments included. */
    public List<Xml> children() {
        return children;
    }

    public List<Xml> elements() {
        return children.stream()
                .filter(child -> !child.isComment() && !child.isOmitted())
                .toList();
    }

    /** The elements at the end of a path of names. */
    public List<Xml> all(String... path) {
        List<Xml> found = List.of(this);
        for (String step : path) {
            List<Xml> inner = new ArrayList<>();
            for (Xml parent : found) {
                for (Xml child : parent.children) {
                    if (child.name.equals(step) && !child.isOmitted()) {
                        inner.add(child);
                    }
                }
            }
            found = inner;
        }
        return found;
    }

    /** The last of them, which is the one that counts; an empty element if there is none. */
    public Xml at(String... path) {
        List<Xml> found = all(path);
        return found.isEmpty() ? new Xml("") : found.get(found.size() - 1);
    }

    public List<String> texts(String... path) {
        return all(path).stream().map(Xml::text).toList();
    }

    /** Its {@code property} children that have values. Of two with one name, the later counts. */
    public Map<String, String> properties(Function<Xml, String> value) {
        Map<String, String> properties = new LinkedHashMap<>();
        for (Xml property : all("property")) {
            String key = property.at("name").text().strip();
            if (!key.isEmpty() && !property.all("value").isEmpty()) {
                properties.remove(key);
                properties.put(key, value.apply(property.at("value")));
            }
        }
        return properties;
    }

    /** It and every element inside it. */
    public Stream<Xml> descendants() {
        Stream.Builder<Xml> all = Stream.builder();
        collect(all);
        return all.build();
    }

    private void collect(Stream.Builder<Xml> all) {
        all.add(this);
        for (Xml child : children) {
            if (!child.isComment() && !child.isOmitted()) {
                child.collect(all);
            }
        }
    }

    /** The text and attribute values of it and every element inside it. */
    public Stream<String> values() {
        return descendants()
                .flatMap(element -> Stream.concat(Stream.of(element.text), element.attributes.values().stream()));
    }

    /** About how many characters it takes when it is written at that depth. */
    public int length(int depth) {
        if (isOmitted()) {
            return 0;
        }
        int length = 2 * name.length() + 7 + 4 * depth + XmlWriter.escapedLength(text);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            length += attribute.getKey().length() + 4 + XmlWriter.escapedLength(attribute.getValue());
        }
        for (Xml child : children) {
            length += child.length(depth + 1);
        }
        return length;
    }

    public String document() {
        return XmlWriter.document(this, "  ");
    }

    boolean isOmitted() {
        if (!optional || !text.isEmpty()) {
            return false;
        }
        for (Xml child : children) {
            if (!child.isOmitted()) {
                return false;
            }
        }
        return true;
    }

    /** The comments before a root. */
    List<Xml> before() {
        return before;
    }

    List<Xml> after() {
        return after;
    }

    void require() {
        optional = false;
    }

    void rename(String newName) {
        name = newName;
    }

    void setText(String newText) {
        text = newText;
    }

    void setLine(int number) {
        line = number;
    }

    /** A value with such characters has been reported as an error; in a name or a note they are dropped. */
    static String legal(String text) {
        return canHold(text) ? text : ILLEGAL.matcher(text).replaceAll("");
    }
}
