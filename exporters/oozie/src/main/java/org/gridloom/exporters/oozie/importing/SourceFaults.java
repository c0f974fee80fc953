package org.gridloom.exporters.oozie.importing;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.xml.Schemas;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Tells, by their lines, what is wrong in the files that are imported. */
record SourceFaults(OozieFiles files, Problems report) {
    /** The elements that a design knows by their names. */
    private static final Set<String> NAMED = Set.of(
            "action",
            "decision",
            "fork",
            "join",
            "kill",
            "end",
            "credential",
            "coordinator",
            "dataset",
            "data-in",
            "data-out");

    /** The files in which such an element has no name of its own, each with its line. */
    Map<String, Integer> misnamed() {
        Map<String, Integer> lines = new TreeMap<>();
        files.documents()
                .forEach((file, root) -> Stream.of(
                                root, root.at("credentials"), root.at("input-events"), root.at("output-events"))
                        .forEach(parent -> {
                            Set<String> names = new HashSet<>();
                            // A coordinator's one action has none.
                            parent.elements().stream()
                                    .filter(element -> NAMED.contains(element.name())
                                            && element.all("workflow").isEmpty())
                                    .filter(element -> element.attribute("name").isBlank()
                                            || !names.add(element.attribute("name")))
                                    .forEach(element -> lines.putIfAbsent(file, element.line()));
                        }));
        return lines;
    }

    void warnOfRepeats() {
        files.documents()
                .forEach((file, root) -> root.descendants().forEach(parent -> {
                    Map<String, Integer> lines = new HashMap<>();
                    for (Xml child : parent.elements()) {
                        boolean isProperty = child.name().equals("property");
                        String name = isProperty
                                ? child.at("name").text().strip()
                                : NAMED.contains(child.name()) ? child.attribute("name") : "";
                        Integer earlier = lines.put(name, child.line());
                        if (earlier != null && !name.isEmpty()) {
                            report.warning(
                                    Address.PROJECT,
                                    at(file, child.line()) + "'" + name + "' is already given on line " + earlier,
                                    isProperty ? "the last one counts, as in Oozie" : "rename one of them");
                        }
                    }
                }));
    }

    /** Takes the line at which the design first differs from the file, or 0. */
    void warnOfCopy(String file, int line) {
        Xml root = files.documents().get(file);
        Optional<Schemas.Violation> cause = Schemas.isKnown(root.attribute("xmlns"))
                ? new Schemas(Schemas.namespacesIn(root).collect(toSet()))
                        .check(files.bytes(file)).stream().findFirst()
                : Optional.empty();
        report.warning(
                Address.PROJECT,
                cause.map(violation -> at(file, violation.line()) + "Oozie's schema refuses it (" + violation.message()
                                        + ")")
                                .orElse(at(file, line) + "a design cannot hold all that it says")
                        + ", so it was copied to the project's files as it is",
                "edit it as text");
    }

    private String at(String file, int line) {
        return files.source().locate(file, line).text() + ": ";
    }
}
