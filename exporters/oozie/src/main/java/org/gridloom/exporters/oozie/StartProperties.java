package org.gridloom.exporters.oozie;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClient;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/**
 * The properties with which an upload is started.
 *
 * @param endpoints the variables that get the grid's addresses, each with the element that it stands in
 * @param given what its start file, its workflows and the request give
 */
public record StartProperties(
        Map<String, String> given,
        Map<String, String> secrets,
        Map<String, String> endpoints,
        boolean usesShareLibrary) {
    private static final String NAME_NODE = "name-node";

    /** Takes the file that is started, and the ids of the workflows that it starts. */
    static StartProperties of(Application application, String file, List<String> workflows, Request request) {
        ResolvedProject design = application.design();
        return of(
                application,
                design.importedFromOozie() ? startFileOf(design, application.flow(), file) : Map.of(),
                workflows,
                request);
    }

    /** The properties of the start file that leads most directly to the file. */
    static Map<String, String> startFileOf(ResolvedProject design, Applications flow, String file) {
        List<String> sources =
                flow.visits(file).stream().map(Applications.Visit::source).toList();
        return design.imported().startFiles().stream()
                .filter(start -> sources.contains(start.name()))
                .min(Comparator.<PropertyFile, Boolean>comparing(
                                start -> !file.equals(flow.started().get(start.name())))
                        .thenComparing(
                                start -> !RelativePath.fileName(start.name()).equals(StartFiles.NAME)))
                .map(start -> start.properties().plain())
                .orElse(Map.of());
    }

    /** Takes the properties of the start file. */
    static StartProperties of(
            Application application, Map<String, String> startFile, List<String> workflows, Request request) {
        ResolvedProject design = application.design();
        Map<String, String> given = new LinkedHashMap<>(startFile);
        workflows.forEach(id -> given.putAll(design.workflow(id).oozie().jobProperties()));
        given.putAll(request.parameters());
        Needs needs = new Needs();
        workflows.forEach(id -> needs.include(application.workflows().get(id).needs(), Set.of()));
        Stream.of(
                        Stream.of(given),
                        design.schedules().stream().map(ResolvedSchedule::parameters),
                        design.imported().schedules().stream().map(Schedule::parameters),
                        design.bundles().stream()
                                .flatMap(bundle -> bundle.members().stream())
                                .map(BundleMember::parameters))
                .flatMap(tables -> tables)
                .flatMap(table -> table.values().stream())
                .flatMap(value -> Placeholders.parse(value).stream())
                .filter(Piece.Secret.class::isInstance)
                .forEach(secret -> needs.secret(((Piece.Secret) secret).name()));
        Map<String, String> secrets = Ordered.mapValues(
                needs.secrets(),
                secret -> request.secrets().apply(secret).orElseGet(() -> {
                    application
                            .report()
                            .error(
                                    Address.PROJECT,
                                    "secret '" + secret + "' has no value",
                                    "set the environment variable " + Secrets.variable(secret));
                    return "";
                }));
        return new StartProperties(
                given,
                secrets,
                endpoints(application, workflows, request),
                workflows.stream()
                        .anyMatch(id -> application.workflows().get(id).usesShareLibrary()));
    }

    /** For one run of the workflow, with the text that the function gives for each form of the business date. */
    StartProperties dated(WrittenWorkflow workflow, Function<RunDate, String> text) {
        Map<String, String> all = new LinkedHashMap<>(Ordered.mapValues(
                given,
                value -> Placeholders.rewrite(
                        value, piece -> piece instanceof RunDate date ? text.apply(date) : piece.source())));
        workflow.needs().dates().forEach((name, date) -> all.put(name, text.apply(date)));
        return new StartProperties(all, secrets, endpoints, usesShareLibrary);
    }

    /** For an upload that lies at {@code appRoot} and is started by the path within it. */
    public Properties on(Grid grid, String user, String appRoot, Applications.Kind kind, String path) {
        Properties properties = new Properties();
        properties.setProperty(OozieClient.USE_SYSTEM_LIBPATH, Boolean.toString(usesShareLibrary));
        given.forEach((name, value) -> properties.setProperty(name, StartFiles.propertyValue(value)));
        secrets.forEach(properties::setProperty);
        endpoints.forEach((name, element) ->
                properties.setProperty(name, element.equals(NAME_NODE) ? grid.fileSystem() : grid.resourceManager()));
        Stream.of(Applications.Kind.values()).forEach(other -> properties.remove(other.pathProperty()));
        Map.of(OozieClient.USER_NAME, user, Needs.APP_ROOT, appRoot, kind.pathProperty(), appRoot + "/" + path)
                .forEach(properties::setProperty);
        return properties;
    }

    /** Reports the variables that the workflow needs and that neither these nor the passed ones give. */
    void require(WrittenWorkflow workflow, Set<String> passed, Problems report) {
        workflow.needs().variables().forEach((name, user) -> {
            if (!given.containsKey(name) && !endpoints.containsKey(name) && !passed.contains(name)) {
                report.error(
                        user,
                        "${" + name + "} has no value",
                        "make it a parameter of the workflow with a default, or give it when submitting");
            }
        });
    }

    /** An imported start file names the cluster that it was written for; a run belongs on the chosen grid, whatever the variables are called. */
    private static Map<String, String> endpoints(Application application, List<String> workflows, Request request) {
        Map<String, String> endpoints =
                new HashMap<>(Map.of(Needs.NAME_NODE, NAME_NODE, Needs.RESOURCE_MANAGER, "resource-manager"));
        workflows.stream()
                .flatMap(id -> application.design().withChildren(id).stream())
                .filter(ResolvedWorkflow::isImportedFromOozie)
                .flatMap(workflow -> application
                        .documents()
                        .get(application.workflows().get(workflow.id()).path())
                        .xml()
                        .descendants())
                .filter(element ->
                        Set.of(NAME_NODE, "job-tracker", "resource-manager").contains(element.name())
                                && element.text().matches("\\$\\{\\w+}"))
                .forEach(element -> endpoints.putIfAbsent(element.text().replaceAll("[${}]", ""), element.name()));
        endpoints.keySet().removeIf(name -> request.parameters().containsKey(name) && !Needs.FROM_GRID.contains(name));
        return endpoints;
    }
}
