package org.gridloom.exporters.oozie.xml;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import javax.xml.transform.stax.StAXSource;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Oozie's own XML schemas, which its client jar holds. */
public final class Schemas {
    private static final Pattern NAMESPACE = Pattern.compile("uri:oozie:([a-z0-9-]+):([\\d.]+)");
    private static final Map<Set<String>, Schema> LOADED = new ConcurrentHashMap<>();

    private final Schema schema;

    /** What a schema refuses, and the line of the text at which it does. */
    public record Violation(int line, String message) {}

    /** Takes the namespaces that are in use, since loading all schemas is slow. Unknown ones are passed over. */
    public Schemas(Set<String> namespaces) {
        this.schema = LOADED.computeIfAbsent(Set.copyOf(namespaces), Schemas::load);
    }

    public static boolean isKnown(String namespace) {
        return resource(namespace).isPresent();
    }

    public static Stream<String> namespacesIn(Xml root) {
        return root.descendants()
                .flatMap(element -> Stream.of(element.attribute("xmlns"), element.attribute("xmlns:sla")));
    }

    public List<Violation> check(byte[] document) {
        List<Violation> violations = new ArrayList<>();
        Validator validator = schema.newValidator();
        validator.setErrorHandler(new DefaultHandler() {
            @Override
            public void error(SAXParseException fault) {
                // The first is an action of a server's own plugin; the others repeat the message before them.
                if (!fault.getMessage()
                        .matches("(?s)cvc-(complex-type\\.2\\.4\\.c|attribute\\.3|type\\.3\\.1\\.3).*")) {
                    violations.add(new Violation(
                            fault.getLineNumber(),
                            fault.getMessage()
                                    .replaceFirst("^cvc-[\\w.-]+: ", "")
                                    .replaceAll("\"uri:oozie:[^\"]*\":|[{}]", "")
                                    .replaceFirst("\\.$", "")));
                }
            }
        });
        try {
            validator.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            validator.validate(new StAXSource(XmlReader.open(document)));
        } catch (SAXException | XMLStreamException | IOException refused) {
            violations.add(new Violation(1, refused.getMessage()));
        }
        return violations;
    }

    private static Schema load(Set<String> namespaces) {
        try {
            return SchemaFactory.newDefaultInstance()
                    .newSchema(namespaces.stream()
                            .sorted()
                            .flatMap(namespace -> resource(namespace).stream())
                            .map(url -> new StreamSource(url.toString()))
                            .toArray(StreamSource[]::new));
        } catch (SAXException broken) {
            throw new IllegalStateException(broken);
        }
    }

    private static Optional<URL> resource(String namespace) {
        Matcher parts = NAMESPACE.matcher(namespace);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String prefix = parts.group(1).endsWith("-action")
                ? ""
                : namespace.equals("uri:oozie:sla:0.1") ? "gms-oozie-" : "oozie-";
        return Optional.ofNullable(
                Schemas.class.getResource("/" + prefix + parts.group(1) + "-" + parts.group(2) + ".xsd"));
    }
}
