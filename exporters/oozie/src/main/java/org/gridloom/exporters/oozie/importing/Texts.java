package org.gridloom.exporters.oozie.importing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Declarations;
import org.gridloom.model.design.Origin;
import org.gridloom.model.text.Placeholders;

/** Reads the parts that Oozie's kinds of file share. Nothing in what it returns is taken for one of Gridloom's placeholders. */
final class Texts {
    private Texts() {}

    static String of(Xml element) {
        return Placeholders.escape(element.text());
    }

    static String attribute(Xml element, String key) {
        return Placeholders.escape(element.attribute(key));
    }

    static List<String> all(Xml parent, String... path) {
        return parent.all(path).stream().map(Texts::of).toList();
    }

    static Map<String, String> configuration(Xml parent) {
        return parent.at("configuration").properties(Texts::of);
    }

    /** The text of each child, by its name without a prefix. */
    static Map<String, String> table(Xml parent) {
        Map<String, String> table = new LinkedHashMap<>();
        parent.elements().forEach(child -> table.put(child.name().replaceFirst(".*:", ""), of(child)));
        return table;
    }

    static String resourceManager(Xml parent) {
        return of(parent.at(parent.all("job-tracker").isEmpty() ? "resource-manager" : "job-tracker"));
    }

    static Declarations declarations(Xml app) {
        Map<String, String> defaults = app.at("parameters").properties(Texts::of);
        return new Declarations(
                defaults,
                app.at("parameters").all("property").stream()
                        .map(property -> property.at("name").text().strip())
                        .filter(name -> !name.isEmpty() && !defaults.containsKey(name))
                        .distinct()
                        .toList());
    }

    /** The element's name in the design is given, since the origin holds another one only. */
    static Origin origin(String file, Xml app, String ownName) {
        return Origin.NONE
                .with()
                .file(file)
                .name(app.attribute("name").equals(ownName) ? "" : attribute(app, "name"))
                .schema(app.attribute("xmlns").replaceFirst(".*:", ""))
                .build();
    }
}
