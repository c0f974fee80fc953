package org.gridloom.exporters.oozie.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.exc.WstxParsingException;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.gridloom.model.design.Limits;

/** Reads {@link Xml}. No DTD is read, so no entity is ever expanded or fetched. */
public final class XmlReader {
    public static final String SLA_NAMESPACE = "uri:oozie:sla:";

    private static final XMLInputFactory READERS = new WstxInputFactory();

    private final Deque<Xml> open = new ArrayDeque<>();
    private final Deque<String> namespaces = new ArrayDeque<>(List.of(""));
    private final Deque<StringBuilder> texts = new ArrayDeque<>();
    private final Xml document = new Xml("");
    private String slaNamespace = "";

    static {
        READERS.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        READERS.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        READERS.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    }

    /** XML that is not well formed. */
    public static final class Malformed extends Exception {
        private static final long serialVersionUID = 1L;
        private final int line;

        Malformed(XMLStreamException cause) {
            super(String.valueOf(cause.getMessage()).lines().findFirst().orElse(""), cause);
            this.line = cause.getLocation() == null
                    ? 1
                    : Math.max(1, cause.getLocation().getLineNumber());
        }

        public int line() {
            return line;
        }
    }

    private XmlReader() {}

    public static Xml document(byte[] bytes) throws Malformed {
        XmlReader reader = new XmlReader();
        try {
            reader.read(open(bytes));
        } catch (XMLStreamException malformed) {
            throw new Malformed(malformed);
        }
        List<Xml> top = reader.document.children();
        Xml root = reader.document.elements().get(0);
        root.before().addAll(top.subList(0, top.indexOf(root)));
        root.after().addAll(top.subList(top.indexOf(root) + 1, top.size()));
        return root.attributeUnlessEmpty("xmlns:sla", reader.slaNamespace);
    }

    /** Elements and comments that stand inside another element, whose namespace they share unless they name one. */
    public static List<Xml> fragment(String text) throws Malformed {
        return document(("<around xmlns='urn:around' xmlns:sla='" + SLA_NAMESPACE + "0.2'>" + text + "</around>")
                        .getBytes(UTF_8))
                .children();
    }

    static XMLStreamReader open(byte[] bytes) throws XMLStreamException {
        return READERS.createXMLStreamReader(new ByteArrayInputStream(bytes));
    }

    private void read(XMLStreamReader in) throws XMLStreamException {
        open.push(document);
        texts.push(new StringBuilder());
        while (in.hasNext()) {
            switch (in.next()) {
                case XMLStreamConstants.START_ELEMENT -> start(in);
                case XMLStreamConstants.END_ELEMENT -> {
                    Xml element = open.pop();
                    String text = texts.pop().toString();
                    namespaces.pop();
                    element.setText(element.children().isEmpty() || !text.isBlank() ? text : "");
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    texts.element().append(in.getText());
                case XMLStreamConstants.COMMENT -> open.element().add(Xml.comment(unindented(in.getText())));
                default -> {}
            }
        }
    }

    private void start(XMLStreamReader in) throws XMLStreamException {
        if (open.size() > Limits.NESTING) {
            throw new WstxParsingException("elements nest more than " + Limits.NESTING + " deep", in.getLocation());
        }
        String namespace = Objects.requireNonNullElse(in.getNamespaceURI(), "");
        boolean isSla = namespace.startsWith(SLA_NAMESPACE);
        Xml element = new Xml((isSla ? "sla:" : "") + in.getLocalName());
        element.setLine(in.getLocation().getLineNumber());
        if (isSla) {
            slaNamespace = namespace;
        } else if (!namespace.equals(namespaces.element())) {
            element.attribute("xmlns", namespace);
        }
        for (int index = 0; index < in.getAttributeCount(); index++) {
            String prefix = Objects.requireNonNullElse(in.getAttributePrefix(index), "");
            if (!prefix.isEmpty() && !prefix.equals("xml")) {
                element.attribute("xmlns:" + prefix, in.getAttributeNamespace(index));
            }
            element.attribute(
                    (prefix.isEmpty() ? "" : prefix + ":") + in.getAttributeLocalName(index),
                    in.getAttributeValue(index));
        }
        open.element().add(element);
        open.push(element);
        namespaces.push(isSla ? namespaces.element() : namespace);
        texts.push(new StringBuilder());
    }

    private static String unindented(String comment) {
        int firstBreak = comment.indexOf('\n');
        return (firstBreak < 0
                        ? comment
                        : comment.substring(0, firstBreak).strip() + "\n"
                                + comment.substring(firstBreak + 1)
                                        .stripTrailing()
                                        .stripIndent())
                .strip();
    }
}
