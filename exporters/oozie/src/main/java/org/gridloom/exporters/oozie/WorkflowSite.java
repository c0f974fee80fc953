package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;

/** Where one workflow stands in an export, and what its actions take from that. */
final class WorkflowSite {
    private static final Set<String> IN_WORKFLOW_SCHEMA = Set.of("java", "pig", "map-reduce", "fs");
    private static final Pattern SCHEMA_OF_OOZIE_FIVE = Pattern.compile(".*:[1-9][\\d.]*");
    private static final String OWN_FOLDER = "${replaceAll(wf:appPath(), '" + Applications.FILE_NAME + "', '')}";

    private final Application application;
    private final ResolvedWorkflow workflow;
    private final String path;
    private final OozieVersion version;
    private final Map<Field, String> borrowed = new HashMap<>();

    WorkflowSite(Application application, ResolvedWorkflow workflow, String path) {
        this.application = application;
        this.workflow = workflow;
        this.path = path;
        boolean needsFive = !workflow.oozie().global().launcher().isEmpty()
                || actions()
                        .anyMatch(job -> job.is(OozieTypes.GIT)
                                || !job.table(OozieTypes.LAUNCHER).isEmpty());
        this.version = application
                .version()
                .orElse(
                        needsFive || workflow.oozie().origin().schema().equals("1.0")
                                ? OozieVersion.WITH_GIT
                                : OozieVersion.USUAL);
    }

    Application application() {
        return application;
    }

    ResolvedProject design() {
        return application.design();
    }

    Layout layout() {
        return application.layout();
    }

    ResolvedWorkflow workflow() {
        return workflow;
    }

    boolean isImported() {
        return workflow.isImportedFromOozie();
    }

    /** As in {@link WrittenWorkflow}. */
    String path() {
        return path;
    }

    String folder() {
        return isImported() ? RelativePath.parent(path) : path;
    }

    /** The file behind its path, or behind that of one of its parts. */
    String fileAt(String startPath) {
        return isImported() ? startPath : RelativePath.join(startPath, "workflow.xml");
    }

    /** An imported workflow's parts stay beside it, since its actions name files from there. */
    String pathOfPart(String name) {
        return isImported()
                ? path.replaceFirst("\\.xml$", "") + "-" + name + ".xml"
                : RelativePath.join(path, "_" + name);
    }

    String schema() {
        return workflow.oozie().origin().schema().isEmpty()
                ? version.schemaOf("workflow", false)
                : workflow.oozie().origin().schema();
    }

    /** The full path, at run time, of a path within the export. Nothing tells an imported workflow where the export's top is. */
    String onCluster(String pathInExport) {
        if (!isImported()) {
            return El.wrap(Needs.APP_ROOT) + "/" + pathInExport;
        }
        return OWN_FOLDER + (folder().isEmpty() ? "" : "/..".repeat(folder().split("/", -1).length)) + "/"
                + pathInExport;
    }

    /** An action's element, in the given schema or else in one that the grid knows. */
    Xml action(String element, String schema, boolean hasQuery) {
        String kind = element + "-action";
        return schema.equals(ActionSettings.WORKFLOW_SCHEMA) || IN_WORKFLOW_SCHEMA.contains(element)
                ? new Xml(element)
                : new Xml(element)
                        .attribute(
                                "xmlns",
                                OozieVersion.namespace(
                                        kind, schema.isEmpty() ? version.schemaOf(kind, hasQuery) : schema));
    }

    /** Adds the cluster's addresses. An action that is new to an imported workflow takes them from the others, if those state their own. */
    Xml withEndpoints(Xml element, String resourceManager, String nameNode, boolean isNew) {
        Global global = workflow.oozie().global();
        boolean borrows = isNew && isImported();
        boolean isFive = SCHEMA_OF_OOZIE_FIVE
                .matcher(element.attribute("xmlns").isEmpty() ? ":" + schema() : element.attribute("xmlns"))
                .matches();
        return element.addUnlessEmpty(
                        isFive ? "resource-manager" : "job-tracker",
                        resourceManager.isEmpty()
                                        && borrows
                                        && global.resourceManager().isEmpty()
                                ? borrowed(OozieTypes.RESOURCE_MANAGER)
                                : resourceManager)
                .addUnlessEmpty(
                        "name-node",
                        nameNode.isEmpty() && borrows && global.nameNode().isEmpty()
                                ? borrowed(OozieTypes.NAME_NODE)
                                : nameNode);
    }

    /** The workflow's name node, for an action that must state it. */
    String nameNode() {
        return Stream.of(workflow.oozie().global().nameNode(), borrowed(OozieTypes.NAME_NODE))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(El.wrap(Needs.NAME_NODE));
    }

    /** Its jobs that are Oozie's own actions. */
    Stream<ResolvedJob> actions() {
        return workflow.steps().stream()
                .flatMap(step ->
                        step.work() instanceof ResolvedJob job && job.type().isOozieAction()
                                ? Stream.of(job)
                                : Stream.empty());
    }

    private String borrowed(Field endpoint) {
        return !isImported()
                ? ""
                : borrowed.computeIfAbsent(
                        endpoint,
                        none -> actions()
                                .map(job -> job.text(endpoint))
                                .filter(text -> !text.isEmpty())
                                .findFirst()
                                .orElse(""));
    }
}
