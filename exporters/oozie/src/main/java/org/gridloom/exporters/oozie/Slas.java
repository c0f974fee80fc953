package org.gridloom.exporters.oozie;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;

/** Writes {@code sla:info}. */
final class Slas {
    /** Both versions' elements, in an order that suits each. */
    private static final List<String> ELEMENTS = List.of(
            "app-name",
            "nominal-time",
            "should-start",
            "should-end",
            "max-duration",
            "alert-events",
            "parent-client-id",
            "parent-sla-id",
            "alert-contact",
            "notification-msg",
            "dev-contact",
            "qa-contact",
            "se-contact",
            "alert-frequency",
            "alert-percentage",
            "upstream-apps");

    private Slas() {}

    static Xml addTo(Xml parent, Map<String, String> sla, UnaryOperator<String> text) {
        if (sla.isEmpty()) {
            return parent;
        }
        Xml info = new Xml("sla:info");
        sla.keySet().stream()
                .sorted(Comparator.comparingInt(ELEMENTS::indexOf))
                .forEach(name -> info.add("sla:" + NodeNames.legal(name), text.apply(sla.get(name))));
        return parent.add(info);
    }

    /** Oozie finds a coordinator's SLA by this very prefix on the root. Only version 0.1 names the application. */
    static void declare(Xml root) {
        Stream.concat(root.all("sla:info").stream(), root.all("action", "sla:info").stream())
                .findFirst()
                .ifPresent(info -> root.attributes()
                        .putIfAbsent(
                                "xmlns:sla",
                                XmlReader.SLA_NAMESPACE
                                        + (info.all("sla:app-name").isEmpty() ? "0.2" : "0.1")));
    }
}
