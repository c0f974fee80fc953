package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.run.Interpreter;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Follows an exported workflow's transitions as Oozie would, into its sub-workflows too. */
final class Walk {
    private static final DocumentBuilderFactory PARSERS = DocumentBuilderFactory.newDefaultInstance();

    /** Each file is walked in several scenarios. */
    private static final Map<String, Element> PARSED = new WeakHashMap<>();

    private final FileTree tree;
    private final Interpreter.Scenario scenario;
    private final Map<String, Set<String>> finishedBefore = new LinkedHashMap<>();

    private final Set<String> touched = new HashSet<>();

    Walk(FileTree tree, Interpreter.Scenario scenario) {
        this.tree = tree;
        this.scenario = scenario;
    }

    static Element parse(String xml) {
        return PARSED.computeIfAbsent(xml, Walk::parseAnew);
    }

    private static Element parseAnew(String xml) {
        try {
            return PARSERS.newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml)))
                    .getDocumentElement();
        } catch (Exception malformed) {
            throw new AssertionError(xml, malformed);
        }
    }

    static List<Element> all(Element parent, String tag) {
        NodeList found = parent.getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> (Element) found.item(index))
                .toList();
    }

    /** Whether the run succeeds. */
    boolean run(String folder) {
        return run(folder, new HashSet<>());
    }

    /** For each node that ran, those that are certain to have finished before it started. */
    Map<String, Set<String>> finishedBefore() {
        return finishedBefore;
    }

    private boolean run(String folder, Set<String> finished) {
        Element app = parse(tree.text(folder.endsWith(".xml") ? folder : folder + "/workflow.xml"));
        Map<String, Element> nodes = new HashMap<>();
        Stream.of("action", "decision", "fork", "join", "kill", "end")
                .flatMap(tag -> all(app, tag).stream())
                .forEach(node -> nodes.put(node.getAttribute("name"), node));
        return follow(all(app, "start").get(0).getAttribute("to"), nodes, new HashMap<>(), finished)
                .getTagName()
                .equals("end");
    }

    /** Returns the join, kill or end node that stops the walk. */
    private Element follow(
            String first, Map<String, Element> nodes, Map<String, String> transitions, Set<String> finished) {
        Element node = nodes.get(first);
        while (Set.of("action", "decision", "fork").contains(node.getTagName())) {
            String name = node.getAttribute("name");
            if (node.getTagName().equals("fork")) {
                Set<String> atFork = Set.copyOf(finished);
                for (Element path : all(node, "path")) {
                    Set<String> inBranch = new HashSet<>(atFork);
                    node = follow(path.getAttribute("start"), nodes, transitions, inBranch);
                    finished.addAll(inBranch);
                    if (node.getTagName().equals("kill")) {
                        return node;
                    }
                }
                node = nodes.get(node.getAttribute("to"));
                continue;
            }
            assertThat(finishedBefore.put(name, Set.copyOf(finished)))
                    .as("%s runs once", name)
                    .isNull();
            transitions.put(name, leave(node, transitions, finished).getAttribute("to"));
            finished.add(name);
            node = nodes.get(transitions.get(name));
        }
        return node;
    }

    private Element leave(Element node, Map<String, String> transitions, Set<String> finished) {
        if (node.getTagName().equals("decision")) {
            // A guard may rely only on nodes that have certainly finished.
            Map<String, String> known = new HashMap<>(transitions);
            known.keySet().retainAll(finished);
            touched.stream().filter(finished::contains).forEach(marker -> known.put("/" + marker, ""));
            return all(node, "case").stream()
                    .filter(option -> RealOozie.evaluate(
                                    option.getTextContent(),
                                    Ordered.with(scenario.cases(), Conditions.STATE, ""),
                                    known)
                            .equals("true"))
                    .findFirst()
                    .orElse(all(node, "default").get(0));
        }
        all(node, "touchz").forEach(file -> touched.add(RelativePath.fileName(file.getAttribute("path"))));
        boolean succeeds = all(node, "app-path").stream()
                .allMatch(path -> run(path.getTextContent().replaceFirst("^\\$\\{.*}/", ""), finished));
        return all(node, succeeds && !scenario.failing().contains(node.getAttribute("name")) ? "ok" : "error")
                .get(0);
    }
}
