package org.gridloom.exporters.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.exporters.oozie.el.Expression;
import org.gridloom.exporters.oozie.xml.Schemas;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;

/** Holds an export's files against Oozie's schemas, and against the version that the grid has. */
final class DocumentChecks {
    private final Application application;
    private final Problems report;

    DocumentChecks(Application application) {
        this.application = application;
        this.report = application.report();
    }

    void check() {
        Map<String, Document> documents = application.documents();
        Set<String> namespaces = documents.values().stream()
                .filter(Document::handWritten)
                .flatMap(document -> Schemas.namespacesIn(document.xml()))
                .collect(toSet());
        Optional<Schemas> schemas =
                Optional.of(namespaces).filter(any -> !any.isEmpty()).map(Schemas::new);
        documents.forEach((path, document) -> {
            checkVersions(document);
            if (document.handWritten() && application.tree().files().containsKey(path)) {
                checkSchema(application.tree().text(path).getBytes(UTF_8), document, schemas.orElseThrow());
                checkCredentials(document);
            }
        });
        new ExpressionChecks(application).check();
    }

    private void checkVersions(Document document) {
        Xml app = document.xml();
        checkVersion(app.attribute("xmlns"), document.owner());
        if (document.handWritten() || application.version().isPresent()) {
            app.all("action")
                    .forEach(action -> action.elements()
                            .forEach(body -> checkVersion(body.attribute("xmlns"), document.addressOf(action))));
        }
    }

    private void checkVersion(String namespace, Address address) {
        if (namespace.isEmpty()) {
            return;
        }
        application
                .version()
                .ifPresent(version -> version.lacks(namespace)
                        .ifPresent(needed -> report.error(
                                address,
                                "the grid's Oozie " + version.text() + " does not know " + namespace
                                        + ", which came with " + needed.text(),
                                "choose another schema or type, or correct the grid's oozie-version")));
        if (application.version().isEmpty() && !Schemas.isKnown(namespace)) {
            report.warning(
                    address,
                    "Oozie 5.2 does not know " + namespace,
                    "the server needs a plugin or a later version for it");
        }
    }

    private void checkSchema(byte[] text, Document document, Schemas schemas) {
        List<Schemas.Violation> violations =
                Schemas.isKnown(document.xml().attribute("xmlns")) ? schemas.check(text) : List.of();
        if (violations.isEmpty()) {
            return;
        }
        try {
            NavigableMap<Integer, Address> byLine = new TreeMap<>(Map.of(0, document.owner()));
            XmlReader.document(text).elements().forEach(node -> byLine.put(node.line(), document.addressOf(node)));
            violations.forEach(violation -> document.fault(
                    byLine.floorEntry(Math.max(0, violation.line())).getValue(),
                    "Oozie's schema refuses it: " + violation.message(),
                    "",
                    report));
        } catch (XmlReader.Malformed malformed) {
            report.error(document.owner(), "its XML is not well formed: " + malformed.getMessage(), "");
        }
    }

    /** Oozie looks for a credential only when the action starts. */
    private void checkCredentials(Document document) {
        List<String> known = document.xml().all("credentials", "credential").stream()
                .map(credential -> credential.attribute("name"))
                .toList();
        for (Xml action : document.xml().all("action")) {
            Words.list(action.attribute("cred")).stream()
                    .filter(name -> !known.contains(name) && !Expression.mayBeIn(name))
                    .forEach(name -> document.fault(
                            document.addressOf(action).at("oozie", "credentials"),
                            "its workflow has no credential '" + name + "'",
                            Spelling.suggest(name, known).orElse("add it to the workflow's credentials"),
                            report));
        }
    }
}
