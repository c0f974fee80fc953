package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Writes the {@code job.properties} with which Oozie's own command line starts a workflow, coordinator or bundle. */
public final class StartFiles {
    static final String NAME = "job.properties";

    private final ResolvedProject design;
    private final FileTree tree;
    private final Problems report;

    StartFiles(Application application) {
        this.design = application.design();
        this.tree = application.tree();
        this.report = application.report();
    }

    /** The variables and secrets, with the element that asks for each. */
    static Map<String, Address> unsupplied(Needs needs, Address owner) {
        Map<String, Address> missing = new TreeMap<>(needs.variables());
        needs.secrets().keySet().forEach(secret -> missing.put(secret, owner));
        return missing;
    }

    public static String projectFolder(ResolvedProject design) {
        return "gridloom/" + design.name().replaceAll("[^\\w.-]", "_").replaceFirst("^\\.+", "_");
    }

    /** Secrets and the business date become properties that are given at submit time. */
    static String propertyValue(String value) {
        return Placeholders.rewrite(
                value,
                piece -> piece instanceof Piece.Secret secret
                        ? El.wrap(new Needs().secret(secret.name()))
                        : piece instanceof RunDate date ? El.wrap(new Needs().date(date)) : piece.plain());
    }

    void writeImported() {
        for (PropertyFile file : design.imported().startFiles()) {
            PropertiesText text = new PropertiesText().comment(file.note());
            file.properties()
                    .plain()
                    .forEach((name, value) -> text.paragraph(file.comments().getOrDefault(name, ""))
                            .put(name, propertyValue(value)));
            tree.add(
                    file.name(),
                    text.paragraph(file.comments().getOrDefault("", "")).text(),
                    Address.of(Address.Kind.PROPERTY_FILE, file.name()));
        }
    }

    void writeWorkflow(ResolvedWorkflow workflow, WrittenWorkflow written, boolean runsByHand) {
        List<String> given = new ArrayList<>();
        written.needs().dates().forEach((name, date) -> given.add(name + " (" + date.source() + ")"));
        if (runsByHand && !given.isEmpty()) {
            report.note(
                    workflow.address(),
                    "it has no schedule to give it the business date; Submit does, and Oozie's command line needs "
                            + String.join(", ", written.needs().dates().keySet()));
        }
        if (workflow.isImportedFromOozie()) {
            return;
        }
        Map<String, Address> missing = unsupplied(written.needs(), workflow.address());
        missing.keySet().removeAll(workflow.oozie().jobProperties().keySet());
        if (runsByHand) {
            warnOf(missing);
        }
        given.addAll(missing.keySet());
        write(
                written.path(),
                Applications.Kind.WORKFLOW,
                written.usesShareLibrary(),
                given,
                workflow.oozie().jobProperties());
    }

    void warnOf(Map<String, Address> missing) {
        // The design's own checks report the variables that nothing declares.
        missing.entrySet().stream()
                .filter(need -> need.getValue().step().isEmpty())
                .forEach(need -> report.warning(
                        need.getValue(),
                        "${" + need.getKey() + "} has no value in the export",
                        "give it when the job is submitted"));
    }

    void write(
            String folder,
            Applications.Kind kind,
            boolean usesShareLibrary,
            Collection<String> stillNeeded,
            Map<String, String> own) {
        Grid grid = design.grid();
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put(Needs.NAME_NODE, grid.fileSystem());
        properties.put(Needs.RESOURCE_MANAGER, grid.resourceManager());
        List<String> toGive = Stream.concat(
                        properties.keySet().stream()
                                .filter(name -> properties.get(name).isEmpty()),
                        stillNeeded.stream())
                .toList();
        if (properties.values().removeIf(String::isEmpty)) {
            report.note(
                    Address.PROJECT,
                    "no grid says where the cluster is, so add nameNode and resourceManager to job.properties");
        }
        properties.put(
                Needs.APP_ROOT,
                El.wrap(Needs.NAME_NODE)
                        + (grid.deployPath().startsWith("/")
                                ? grid.deployPath().replaceAll("/+$", "")
                                : "/user/${user.name}/"
                                        + (grid.deployPath().isEmpty() ? projectFolder(design) : grid.deployPath())));
        properties.put("oozie.use.system.libpath", Boolean.toString(usesShareLibrary));
        properties.put(kind.pathProperty(), El.wrap(Needs.APP_ROOT) + (folder.isEmpty() ? "" : "/" + folder));
        properties.putAll(Ordered.mapValues(own, StartFiles::propertyValue));
        PropertiesText text = new PropertiesText()
                .comment("Upload the whole export to appRoot, then: oozie job -config job.properties -run");
        toGive.forEach(name -> text.comment("Also give, with -D: " + name));
        tree.add(RelativePath.join(folder, NAME), text.putAll(properties).text(), Address.PROJECT);
    }
}
