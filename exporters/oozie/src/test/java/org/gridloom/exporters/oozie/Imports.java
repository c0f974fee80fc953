package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.oozie.importing.OozieImporter;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.store.TextFiles;
import org.gridloom.model.testing.Designs;
import org.pcollections.TreePMap;
import org.w3c.dom.Comment;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Imports and exports for tests. */
final class Imports {
    private Imports() {}

    /** Takes paths and texts in turn. The project has been saved and opened again. */
    static Project read(Problems report, String... pathsAndTexts) {
        return Designs.inTemporaryFolder(folder -> {
            try (Source source = Source.open(Designs.write(folder.resolve("source"), pathsAndTexts))) {
                ProjectFolder.create(folder.resolve("project"), new OozieImporter().read(source, report));
                Project project = ProjectFolder.open(folder.resolve("project")).project();
                return project.withFiles(TreePMap.from(
                        Ordered.mapValues(project.files(), content -> FileContent.of(TextFiles.read("", content)))));
            }
        });
    }

    /** Of a project that must have no errors. */
    static FileTree export(Project project) {
        Problems report = new Problems();
        FileTree tree = new OozieTarget().export(Designs.resolve(project, ""), report);
        assertThat(Designs.errors(report)).isEmpty();
        return tree;
    }

    /** As "severity element: message". */
    static List<String> problems(Project project, String grid) {
        Problems report = new Problems();
        new OozieTarget().export(Resolver.resolve(project, GridChoice.of(grid), report), report);
        return texts(report);
    }

    static List<String> texts(Problems report) {
        return report.list().stream()
                .map(problem ->
                        Words.of(problem.severity()) + " " + problem.address().describe() + ": " + problem.text())
                .toList();
    }

    /** One line for each element, attribute, text and comment, as the JDK's own parser reads them. */
    static List<String> facts(String xml) {
        try {
            List<String> facts = new ArrayList<>();
            collect(
                    DocumentBuilderFactory.newDefaultNSInstance()
                            .newDocumentBuilder()
                            .parse(new InputSource(new StringReader(xml))),
                    facts);
            return facts;
        } catch (ParserConfigurationException | SAXException | IOException malformed) {
            throw new AssertionError(xml, malformed);
        }
    }

    private static void collect(Node node, List<String> facts) {
        if (node instanceof Element element) {
            facts.add("<" + element.getNamespaceURI() + " " + element.getLocalName());
            IntStream.range(0, element.getAttributes().getLength())
                    .mapToObj(element.getAttributes()::item)
                    .filter(attribute -> !attribute.getNodeName().startsWith("xmlns"))
                    .map(attribute -> attribute.getLocalName() + "=" + attribute.getNodeValue())
                    .sorted()
                    .forEach(facts::add);
        } else if (node.getNodeValue() != null && !node.getNodeValue().isBlank()) {
            facts.add(
                    node instanceof Comment
                            ? "comment " + node.getNodeValue().strip().replaceAll("\\s+", " ")
                            : node.getNodeValue().strip());
        }
        IntStream.range(0, node.getChildNodes().getLength())
                .forEach(index -> collect(node.getChildNodes().item(index), facts));
        facts.addAll(node instanceof Element ? List.of(">") : List.of());
    }
}
