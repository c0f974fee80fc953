package org.gridloom.exporters.oozie.xml;

import static java.util.stream.Collectors.joining;

import com.ctc.wstx.api.WstxOutputProperties;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Turns {@link Xml} into indented text. */
public final class XmlWriter {
    private static final XMLOutputFactory WRITERS = new WstxOutputFactory();

    private final XMLStreamWriter out;
    private final String indent;

    private XmlWriter(XMLStreamWriter out, String indent) {
        this.out = out;
        this.indent = indent;
    }

    static {
        // Fragments have many roots.
        WRITERS.setProperty(WstxOutputProperties.P_OUTPUT_VALIDATE_STRUCTURE, false);
    }

    public static String document(Xml root, String indent) {
        return "<?xml version='1.0' encoding='UTF-8'?>"
                + text(
                        Stream.of(root.before(), List.of(root), root.after())
                                .flatMap(List::stream)
                                .toList(),
                        indent) + "\n";
    }

    public static String fragment(List<Xml> nodes) {
        return text(nodes, "  ").strip();
    }

    static int escapedLength(String text) {
        int length = text.length();
        for (int index = 0; index < text.length(); index++) {
            length += "&<>\"\r".indexOf(text.charAt(index)) < 0 ? 0 : 5;
        }
        return length;
    }

    private static String text(List<Xml> nodes, String indent) {
        StringWriter result = new StringWriter();
        try {
            XmlWriter writer = new XmlWriter(WRITERS.createXMLStreamWriter(result), indent);
            for (Xml node : nodes) {
                writer.write(node, "\n");
            }
            writer.out.flush();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return result.toString();
    }

    private void write(Xml node, String newLine) throws XMLStreamException {
        if (node.isOmitted()) {
            return;
        }
        out.writeCharacters(newLine);
        String text = Xml.legal(node.exactText());
        if (node.isComment()) {
            text = text.strip().replaceAll("-(?=-)", "- ");
            out.writeComment(
                    text.contains("\n") && !newLine.isEmpty()
                            ? text.lines()
                                            .map(line -> line.isEmpty() ? "\n" : newLine + indent + line)
                                            .collect(joining())
                                    + newLine
                            : " " + text + " ");
            return;
        }
        out.writeStartElement(node.name());
        for (Map.Entry<String, String> attribute : node.attributes().entrySet()) {
            out.writeAttribute(attribute.getKey(), Xml.legal(attribute.getValue()));
        }
        // White space around a comment would become part of a value.
        boolean inline = !text.isEmpty()
                || (node.name().equals("value") && node.elements().isEmpty());
        if (!text.isEmpty()) {
            out.writeCharacters(text);
        }
        boolean hasChildren = false;
        for (Xml child : node.children()) {
            write(child, inline ? "" : newLine + indent);
            hasChildren |= !child.isOmitted();
        }
        if (hasChildren && !inline) {
            out.writeCharacters(newLine);
        }
        out.writeEndElement();
    }
}
