package org.gridloom.exporters.oozie;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.forks.Block;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Remainder;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Writes what stands around a workflow's nodes: its parameters, global settings, credentials and SLA, and its defaults beside it. */
public final class WorkflowFrame {
    /** Starts the keys of what is kept of the workflow's {@code config-default.xml}. */
    public static final String KEPT_OF_DEFAULTS = "defaults:";

    private final WorkflowSite site;
    private final ResolvedWorkflow workflow;
    private final WorkflowSettings settings;
    private final Needs needs;
    private final Map<String, ResolvedStep> steps;
    private final OozieValues values;
    private final boolean handWritten;

    /** Takes the steps by the names of their nodes. */
    WorkflowFrame(WorkflowSite site, Needs needs, Map<String, ResolvedStep> steps) {
        this.site = site;
        this.workflow = site.workflow();
        this.settings = workflow.oozie();
        this.needs = needs;
        this.steps = steps;
        this.values = new OozieValues(
                site.isImported() ? OozieValues.Dialect.IMPORTED : OozieValues.Dialect.ACTION,
                needs,
                Map.of(),
                workflow.address(),
                site.application().report());
        this.handWritten = !settings.equals(WorkflowSettings.NONE)
                || site.actions().findAny().isPresent()
                || workflow.steps().stream()
                        .anyMatch(step -> step.work() instanceof Work.Carried
                                || !step.oozie().equals(ActionSettings.NONE));
    }

    /** Whether only a server with a raised limit takes the workflow. */
    public static boolean isTooLong(Xml app) {
        return app.length(0) >= Document.LONGEST;
    }

    static Xml parameters(Map<String, String> defaults, Collection<String> required) {
        Xml parameters = new Xml("parameters");
        required.forEach(name -> parameters.add(new Xml("property").add("name", name)));
        return parameters.addAll(Xml.properties("", defaults).children());
    }

    /** About how much of each file it takes. */
    int length() {
        return shared().stream().mapToInt(part -> part.length(1)).sum();
    }

    /** Comes last, since it declares all that the nodes have asked for. */
    void writeMain(List<Xml> nodes) {
        Xml app = root(
                settings.origin().name().isEmpty()
                        ? El.literal(site.isImported() ? RelativePath.fileName(workflow.name()) : workflow.id())
                        : values.text(settings.origin().name()));
        List<Xml> shared = shared();
        Xml sla = Slas.addTo(new Xml(""), settings.sla(), values::expression);
        Map<String, String> fileDefaults = Ordered.mapValues(settings.defaults(), values::propertyValue);
        Map<String, String> defaults = Ordered.mapValues(workflow.parameters(), values::propertyValue);
        workflow.requiredParameters()
                .forEach(name -> needs.variable(name, workflow.address().at("requires")));
        needs.satisfy(Ordered.merged(defaults, fileDefaults).keySet());
        Stream.of(defaults.keySet(), workflow.requiredParameters(), fileDefaults.keySet())
                .flatMap(Collection::stream)
                .filter(name -> El.RESERVED.contains(name) && !site.isImported())
                .forEach(name -> site.application()
                        .report()
                        .error(
                                workflow.address().at("parameters", name),
                                "Oozie reserves the name " + name,
                                "rename the parameter"));
        if (!workflow.description().isBlank()) {
            app.add(Xml.comment(workflow.description()));
        }
        // Declaring what is needed makes Oozie refuse a start without it, where it would otherwise fail midway.
        app.addUnlessEmpty(parameters(defaults, site.isImported() ? workflow.requiredParameters() : needs.names()));
        shared.forEach(app::addUnlessEmpty);
        Map<String, String> kept = new LinkedHashMap<>(settings.origin().kept());
        kept.keySet().removeIf(key -> key.startsWith(KEPT_OF_DEFAULTS));
        add(site.path(), app.addAll(nodes).addAll(sla.children()), kept);
        if (!fileDefaults.isEmpty()) {
            site.application()
                    .add(
                            RelativePath.join(site.folder(), Applications.DEFAULTS_FILE),
                            new Document(
                                    Xml.properties("configuration", fileDefaults),
                                    workflow.address(),
                                    settings.origin(),
                                    Map.of(),
                                    false),
                            Field.withPrefix(settings.origin().kept(), KEPT_OF_DEFAULTS));
        }
    }

    void writePart(Block.Part part, List<Xml> nodes) {
        Xml app = root(El.literal(workflow.id() + " " + part.name()));
        shared().forEach(app::addUnlessEmpty);
        add(part.path(), app.addAll(nodes), new LinkedHashMap<>());
    }

    private Xml root(String name) {
        return new Xml("workflow-app")
                .attribute("xmlns", OozieVersion.namespace("workflow", site.schema()))
                .attribute("name", name);
    }

    private List<Xml> shared() {
        Global global = settings.global();
        BinaryOperator<String> endpoint =
                (given, variable) -> given.isEmpty() && !site.isImported() ? El.wrap(variable) : values.text(given);
        Xml credentials = new Xml("credentials");
        settings.credentials()
                .forEach(credential ->
                        credentials.add(Xml.properties("credential", values.table(credential.properties()))
                                .attribute("name", credential.name())
                                .attribute("type", credential.type())));
        return List.of(
                site.withEndpoints(
                                new Xml("global"),
                                endpoint.apply(global.resourceManager(), Needs.RESOURCE_MANAGER),
                                endpoint.apply(global.nameNode(), Needs.NAME_NODE),
                                false)
                        .addUnlessEmpty(OwnActions.table("launcher", global.launcher(), values))
                        .addEach(
                                "job-xml",
                                global.jobXml().stream().map(this::jobXml).toList())
                        .addUnlessEmpty(Xml.properties("configuration", values.table(global.configuration()))),
                credentials);
    }

    private String jobXml(String path) {
        return !site.isImported() && site.design().files().containsKey(path)
                ? site.onCluster(values.text(RelativePath.join(site.layout().filesFolder(), path)))
                : values.text(path);
    }

    private void add(String path, Xml app, Map<String, String> kept) {
        Map<String, Address> addresses = new HashMap<>();
        for (Xml node : app.children()) {
            ResolvedStep step = steps.get(node.attribute("name"));
            if (step != null) {
                addresses.put(node.attribute("name"), step.address());
                kept.putAll(
                        step.oozie().kept().isEmpty()
                                ? Map.of()
                                : Remainder.placed(
                                        Remainder.label(node), step.oozie().kept()));
            }
        }
        site.application()
                .add(
                        site.fileAt(path),
                        new Document(app, workflow.address(), settings.origin(), addresses, handWritten),
                        kept);
    }
}
