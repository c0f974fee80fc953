package org.gridloom.exporters.oozie;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.xml.Restorer;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;

/** An export to Oozie, as it is being written. */
final class Application {
    private final ResolvedProject design;
    private final Layout layout;
    private final Problems report;
    private final Optional<OozieVersion> version;
    private final FileTree tree;
    private final Map<String, WrittenWorkflow> workflows = new HashMap<>();
    private final Map<String, Document> documents = new TreeMap<>();

    /** Writes the workflows and the project's files. */
    Application(ResolvedProject design, Layout layout, Problems report) {
        this(design, layout, report, site -> new WorkflowWriter(site).write());
    }

    Application(
            ResolvedProject design, Layout layout, Problems report, Function<WorkflowSite, WrittenWorkflow> writer) {
        this.design = design;
        this.layout = layout;
        this.report = report;
        this.version = OozieVersion.of(design.grid(), report);
        this.tree = new FileTree(report);
        Set<String> taken = new HashSet<>();
        design.workflows().values().stream()
                .filter(workflow -> workflow.id().equals(workflow.name()))
                .forEach(workflow -> taken.add(workflow.oozie().origin().file()));
        for (ResolvedWorkflow workflow : design.workflows().values()) {
            workflows.put(workflow.id(), writer.apply(new WorkflowSite(this, workflow, pathOf(workflow, taken))));
        }
        design.files()
                .forEach((path, content) ->
                        tree.add(RelativePath.join(layout.filesFolder(), path), content, Address.PROJECT));
    }

    ResolvedProject design() {
        return design;
    }

    Layout layout() {
        return layout;
    }

    Problems report() {
        return report;
    }

    /** None if the grid does not say. */
    Optional<OozieVersion> version() {
        return version;
    }

    FileTree tree() {
        return tree;
    }

    Map<String, WrittenWorkflow> workflows() {
        return Collections.unmodifiableMap(workflows);
    }

    Map<String, Document> documents() {
        return Collections.unmodifiableMap(documents);
    }

    /** Puts back what was kept of the original, and adds the file. */
    void add(String path, Document document, Map<String, String> kept) {
        Restorer.restore(
                document.xml(),
                kept,
                fault -> report.error(document.owner().at("oozie", "kept"), fault, "mend or remove that entry"));
        Slas.declare(document.xml());
        String text = document.text();
        if (text.length() > Document.LONGEST && document.xml().name().equals(Applications.Kind.WORKFLOW.root())) {
            document.fault(
                    document.owner(),
                    "as an Oozie workflow it has " + text.length() + " characters, and Oozie takes " + Document.LONGEST,
                    "move some steps into child workflows",
                    report);
        }
        documents.put(path, document);
        tree.add(path, text, document.owner());
    }

    /** How properties pass between its files. */
    Applications flow() {
        Map<String, Map<String, String>> startFiles = new TreeMap<>();
        design.imported()
                .startFiles()
                .forEach(file -> startFiles.put(file.name(), file.properties().plain()));
        return new Applications(Ordered.mapValues(documents, Document::xml), startFiles, Map.of());
    }

    private String pathOf(ResolvedWorkflow workflow, Set<String> taken) {
        if (workflow.isImportedFromOozie()) {
            String file = workflow.oozie().origin().file();
            return workflow.id().equals(workflow.name())
                    ? file
                    : Names.unused(file.replaceFirst("\\.xml$", ""), stem -> !taken.add(stem + ".xml")) + ".xml";
        }
        // Oozie puts every file of a folder called lib on the class path of the workflow beside it.
        return workflow.id().equals(layout.top())
                ? ""
                : Names.unused(
                        "workflows/"
                                + workflow.id().replaceAll("[^\\w/.-]", "_").replaceAll("(?<=/)lib(?=/|$)", "lib_"),
                        folder -> !taken.add(folder));
    }
}
