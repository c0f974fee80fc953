package org.gridloom.exporters.oozie;

import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.codehaus.stax2.XMLStreamWriter2;

/** An XML element under construction. All that it is given stays text. */
final class Xml {
    private static final XMLOutputFactory WRITERS = new WstxOutputFactory();
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");
    private static final String COMMENT = "!";
    private static final String VERBATIM = "=";

    private final String name;
    private final String text;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Xml> children = new ArrayList<>();

    Xml(String name) {
        this(name, "");
    }

    Xml(String name, String text) {
        this.name = name;
        this.text = text;
    }

    static boolean canHold(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < ' ' || text.charAt(index) >= Character.MIN_SURROGATE) {
                return !ILLEGAL.matcher(text).find();
            }
        }
        return true;
    }

    static Xml comment(String text) {
        return new Xml(COMMENT, " " + text.strip().replaceAll("-(?=-)", "- ") + " ");
    }

    /** Takes XML that is known to be well formed. */
    static Xml verbatim(String source) {
        return new Xml(VERBATIM, source);
    }

    /** A list of Hadoop properties, such as {@code configuration}. */
    static Xml properties(String name, Map<String, String> properties) {
        Xml list = new Xml(name);
        properties.forEach(
                (key, value) -> list.add(new Xml("property").add("name", key).add("value", value)));
        return list;
    }

    Xml attribute(String key, String value) {
        attributes.put(key, value);
        return this;
    }

    Xml add(Xml child) {
        children.add(child);
        return this;
    }

    Xml add(String child, String childText) {
        return add(new Xml(child, childText));
    }

    Xml addEach(String child, List<String> texts) {
        texts.forEach(childText -> add(child, childText));
        return this;
    }

    Xml addUnlessEmpty(Xml child) {
        return child.children.isEmpty() && child.text.isEmpty() ? this : add(child);
    }

    String document() {
        StringWriter result = new StringWriter();
        try {
            XMLStreamWriter out = WRITERS.createXMLStreamWriter(result);
            out.writeStartDocument("UTF-8", "1.0");
            write(out, "\n");
            out.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return result.append('\n').toString();
    }

    private void write(XMLStreamWriter out, String newLine) throws XMLStreamException {
        out.writeCharacters(newLine);
        if (name.equals(COMMENT)) {
            out.writeComment(legal(text));
        } else if (name.equals(VERBATIM)) {
            ((XMLStreamWriter2) out).writeRaw(text.strip());
        } else {
            out.writeStartElement(name);
            for (Map.Entry<String, String> attribute : attributes.entrySet()) {
                out.writeAttribute(attribute.getKey(), legal(attribute.getValue()));
            }
            if (!text.isEmpty()) {
                out.writeCharacters(legal(text));
            }
            for (Xml child : children) {
                child.write(out, newLine + "  ");
            }
            if (!children.isEmpty()) {
                out.writeCharacters(newLine);
            }
            out.writeEndElement();
        }
    }

    /** A value with such characters has been reported as an error; in a name or a note they are dropped. */
    private static String legal(String text) {
        return canHold(text) ? text : ILLEGAL.matcher(text).replaceAll("");
    }
}
