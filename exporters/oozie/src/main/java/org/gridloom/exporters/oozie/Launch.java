package org.gridloom.exporters.oozie;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/**
 * One workflow, exported to be run once from a new folder.
 *
 * @param given the properties that its start file and the request give it
 */
record Launch(Application application, WrittenWorkflow root, Cluster.Request request, Map<String, String> given) {
    /** Reports what keeps it from running. */
    static Launch prepare(ResolvedProject whole, Cluster.Request request, Problems report) {
        ResolvedProject design = whole.only(request.workflow());
        ResolvedWorkflow workflow = design.workflow(request.workflow());
        // Children run from the new folder too, unless the request says where they are.
        Application application = new Application(
                design,
                Layout.of(
                        design,
                        path -> request.parameters().keySet().stream().anyMatch(name -> path.contains(El.wrap(name)))),
                report);
        new DocumentChecks(application).check();
        WrittenWorkflow root = application.workflows().get(workflow.id());
        Map<String, String> given = new LinkedHashMap<>();
        if (workflow.isImportedFromOozie()) {
            Map<String, String> started = application.flow().started();
            design.imported().startFiles().stream()
                    .filter(file -> root.path().equals(started.get(file.name())))
                    .min(Comparator.comparing(
                            file -> !RelativePath.fileName(file.name()).equals(StartFiles.NAME)))
                    .ifPresent(file -> given.putAll(file.properties().plain()));
        }
        given.putAll(Ordered.merged(workflow.oozie().jobProperties(), request.parameters()));
        Launch launch = new Launch(application, root, request, given);
        Set<String> fromGrid = launch.endpoints(design.grid()).keySet();
        root.needs().variables().forEach((name, user) -> {
            if (!given.containsKey(name) && !fromGrid.contains(name)) {
                report.error(
                        user,
                        "${" + name + "} has no value",
                        "make it a parameter of the workflow with a default, or give it when submitting");
            }
        });
        launch.secretNames().values().stream()
                .filter(secret -> request.secrets().apply(secret).isEmpty())
                .forEach(secret -> report.error(
                        workflow.address(),
                        "secret '" + secret + "' has no value",
                        "set the environment variable " + Secrets.variable(secret)));
        return launch;
    }

    /** The value of each property that holds a secret. */
    Map<String, String> secrets() {
        return Ordered.mapValues(
                secretNames(), secret -> request.secrets().apply(secret).orElse(""));
    }

    Properties properties(Grid grid, String user, String appRoot) {
        Properties properties = new Properties();
        properties.setProperty(OozieClient.USE_SYSTEM_LIBPATH, Boolean.toString(root.usesShareLibrary()));
        given.forEach((name, value) -> properties.setProperty(
                name,
                Placeholders.rewrite(
                        value,
                        piece -> piece instanceof RunDate date
                                ? date.valueAt(request.businessDate())
                                : piece instanceof Piece.Secret secret
                                        ? El.wrap(new Needs().secret(secret.name()))
                                        : piece.plain())));
        root.needs()
                .dates()
                .forEach((name, date) -> properties.setProperty(name, date.valueAt(request.businessDate())));
        secrets().forEach(properties::setProperty);
        endpoints(grid).forEach(properties::setProperty);
        Stream.of(Applications.Kind.values()).forEach(kind -> properties.remove(kind.pathProperty()));
        Map.of(OozieClient.USER_NAME, user, Needs.APP_ROOT, appRoot, OozieClient.APP_PATH, appRoot + "/" + root.path())
                .forEach(properties::setProperty);
        return properties;
    }

    private Map<String, String> secretNames() {
        Needs needs = new Needs();
        needs.include(root.needs(), Set.of());
        given.values().stream()
                .flatMap(value -> Placeholders.parse(value).stream())
                .filter(Piece.Secret.class::isInstance)
                .forEach(secret -> needs.secret(((Piece.Secret) secret).name()));
        return needs.secrets();
    }

    /** An imported start file names the cluster that it was written for; the run belongs on the chosen grid, whatever the variables are called. */
    private Map<String, String> endpoints(Grid grid) {
        Map<String, String> byElement = Map.of(
                "name-node",
                grid.fileSystem(),
                "job-tracker",
                grid.resourceManager(),
                "resource-manager",
                grid.resourceManager());
        Map<String, String> endpoints = new HashMap<>(
                Map.of(Needs.NAME_NODE, grid.fileSystem(), Needs.RESOURCE_MANAGER, grid.resourceManager()));
        application.design().withChildren(request.workflow()).stream()
                .filter(ResolvedWorkflow::isImportedFromOozie)
                .flatMap(workflow -> application
                        .documents()
                        .get(application.workflows().get(workflow.id()).path())
                        .xml()
                        .descendants())
                .filter(element ->
                        byElement.containsKey(element.name()) && element.text().matches("\\$\\{\\w+}"))
                .forEach(element ->
                        endpoints.putIfAbsent(element.text().replaceAll("[${}]", ""), byElement.get(element.name())));
        endpoints.keySet().removeIf(name -> request.parameters().containsKey(name) && !Needs.FROM_GRID.contains(name));
        return endpoints;
    }
}
