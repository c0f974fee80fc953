package org.gridloom.exporters.oozie;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.RunDate;

/** An export to Oozie without its forks and guards: each step's node by itself, and the files that start a workflow. */
public final class BareExport {
    private final Map<String, Written> workflows = new HashMap<>();
    private final Application application;
    private final ZoneOffset server;
    private final Map<String, String> parameters;
    private final Applications flow;

    /** The nodes go by the names of their steps. */
    private record Written(WorkflowSite site, StepActions actions, Map<String, Xml> nodes) {}

    /** With a grid it is laid out as Submit uploads it, and without one as an export. The parameters are given at submit time. */
    public BareExport(ResolvedProject design, Map<String, String> parameters, Problems report) {
        this.parameters = parameters;
        this.application = new Application(
                design,
                design.grid().name().isEmpty()
                        ? Layout.of(design, path -> true)
                        : Layout.uploaded(design, parameters.keySet()),
                report,
                this::write);
        this.server = OozieTarget.serverZone(design.grid(), report);
        new ImportedCoordinators(application, server).write();
        if (!design.schedules().isEmpty() || !design.bundles().isEmpty()) {
            new BundleWriter(application, new StartFiles(application), server).write();
        }
        this.flow = design.importedFromOozie() ? application.flow() : new Applications(Map.of(), Map.of(), Map.of());
    }

    public ResolvedProject design() {
        return application.design();
    }

    public ZoneOffset server() {
        return server;
    }

    /** An empty element if there is no such file. */
    public Xml document(String file) {
        return Optional.ofNullable(application.documents().get(file))
                .map(Document::xml)
                .orElseGet(() -> new Xml(""));
    }

    /** The properties of the file of defaults that lies beside a file. */
    public Map<String, String> defaultsBeside(String file, String prefix) {
        String path = RelativePath.join(RelativePath.parent(file), prefix + Applications.DEFAULTS_FILE);
        if (application.documents().containsKey(path)
                || !design().importedFromOozie()
                || !design().files().containsKey(path)) {
            return document(path).properties(Xml::text);
        }
        try {
            return XmlReader.document(design().files().get(path).readAll()).properties(Xml::text);
        } catch (XmlReader.Malformed malformed) {
            throw new Failure(path + " is not well formed: " + malformed.getMessage(), malformed);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + path, unreadable);
        }
    }

    /** The file that an imported {@code include} leads to. */
    public Optional<String> target(Xml reference) {
        return flow.target(reference);
    }

    /** The start files that start the file itself. */
    public List<String> startFilesOf(String file) {
        return flow.started().entrySet().stream()
                .filter(start -> start.getValue().equals(file))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(
                        start -> !RelativePath.fileName(start).equals(StartFiles.NAME)))
                .toList();
    }

    public String fileOf(ResolvedWorkflow workflow) {
        WorkflowSite site = workflows.get(workflow.id()).site();
        return site.fileAt(site.path());
    }

    /** Several, if its cron takes several. */
    public List<String> coordinatorsOf(Start start) {
        String name = member(start)
                .map(member -> BundleWriter.coordinatorName(bundle(start).orElseThrow(), member))
                .orElse(start.schedule());
        return application.documents().entrySet().stream()
                .filter(file -> file.getValue().owner().equals(Address.of(Address.Kind.SCHEDULE, start.schedule())))
                .filter(file -> file.getValue().origin().isImported()
                        || file.getKey().matches("coordinators/" + Pattern.quote(name) + "(-\\d+)?/coordinator\\.xml"))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The file of a start's bundle, if that is what gives its schedule the values. */
    public Optional<String> bundleFileOf(Start start) {
        return bundle(start)
                .filter(any -> design().imported().schedules().has(start.schedule()))
                .flatMap(bundle -> application.documents().entrySet().stream()
                        .filter(file -> file.getValue().owner().equals(Address.of(Address.Kind.BUNDLE, bundle.name())))
                        .map(Map.Entry::getKey)
                        .findFirst());
    }

    /** What the bundle gives a start's schedule, as it writes that. */
    public Map<String, String> memberProperties(Start start) {
        return member(start)
                .map(member -> Ordered.mapValues(member.parameters(), StartFiles::propertyValue))
                .orElse(Map.of());
    }

    /** An {@code action}, a {@code decision} or a {@code kill}; an empty element for an end. */
    public Xml node(ResolvedWorkflow workflow, ResolvedStep step) {
        Written written = workflows.get(workflow.id());
        return written.nodes().computeIfAbsent(step.name(), none -> node(written.actions(), step));
    }

    public String nodeName(ResolvedWorkflow workflow, ResolvedStep step) {
        return new NodeNames(workflow.steps()).of(step);
    }

    /** One of the step's values as EL. */
    public String expression(ResolvedWorkflow workflow, ResolvedStep step, String value) {
        return workflows.get(workflow.id()).actions().valuesOf(step).text(value);
    }

    public String condition(ResolvedWorkflow workflow, ResolvedStep step, String condition) {
        return workflows.get(workflow.id()).actions().valuesOf(step).condition(condition);
    }

    /** The words of a command line as EL. */
    public List<String> words(ResolvedWorkflow workflow, ResolvedStep step, String line) {
        OozieValues values = workflows.get(workflow.id()).actions().valuesOf(step);
        return CommandWords.split(values.expand(line)).stream().map(values::el).toList();
    }

    /** The properties with which the file is submitted. The function gives the business date, where no coordinator does. */
    public Map<String, String> submitted(
            Start start, Applications.Kind kind, String file, Function<RunDate, String> date) {
        List<String> started = start.workflow().isEmpty() ? List.of() : List.of(start.workflow());
        Request request = new Request(
                new Request.Scheduled(Address.PROJECT), parameters, secret -> Optional.of(Unknown.SECRET.of(secret)));
        Map<String, String> startFile = design().imported().startFiles().stream()
                .filter(own -> own.name().equals(start.file()))
                .findFirst()
                .map(own -> own.properties().plain())
                .orElseGet(() -> StartProperties.startFileOf(design(), flow, file));
        StartProperties properties = StartProperties.of(application, startFile, started, request);
        boolean isWorkflow = kind == Applications.Kind.WORKFLOW;
        StartProperties dated =
                isWorkflow ? properties.dated(application.workflows().get(start.workflow()), date) : properties;
        Grid grid = design().grid();
        Map<String, String> all = new TreeMap<>();
        dated.on(
                        grid.withFileSystem(orLater(grid.fileSystem(), "the grid's file system"))
                                .withResourceManager(orLater(grid.resourceManager(), "the grid's resource manager")),
                        parameters.getOrDefault("user.name", orLater(grid.user(), "the user")),
                        parameters.getOrDefault(Needs.APP_ROOT, Unknown.RUN_TIME.of("the upload's folder")),
                        kind,
                        isWorkflow
                                ? application.workflows().get(start.workflow()).path()
                                : file)
                .forEach((name, value) -> all.put(name.toString(), value.toString()));
        // Without a grid nothing takes the place of the addresses that the start file names.
        (grid.name().isEmpty() ? dated.given() : parameters).forEach((name, value) -> {
            if (grid.name().isEmpty() || Unknown.isIn(all.getOrDefault(name, ""))) {
                all.put(name, StartFiles.propertyValue(dated.given().get(name)));
            }
        });
        return all;
    }

    private static String orLater(String setting, String what) {
        return setting.isEmpty() ? Unknown.RUN_TIME.of(what) : setting;
    }

    private Optional<Bundle> bundle(Start start) {
        return design().bundles().stream()
                .filter(bundle -> bundle.name().equals(start.bundle()))
                .findFirst();
    }

    private Optional<BundleMember> member(Start start) {
        return bundle(start).map(bundle -> bundle.members().get(start.member()));
    }

    private WrittenWorkflow write(WorkflowSite site) {
        Needs needs = new Needs();
        Written written = new Written(site, new StepActions(site, needs), new HashMap<>());
        workflows.put(site.workflow().id(), written);
        if (site.isImported()) {
            // Only its whole file has what was kept of the original, such as empty arguments.
            WrittenWorkflow whole = new WorkflowWriter(site).write();
            site.application()
                    .documents()
                    .get(site.path())
                    .xml()
                    .all("action")
                    .forEach(action -> written.nodes().put(action.attribute("name"), action));
            return whole;
        }
        for (ResolvedStep step : site.workflow().steps()) {
            written.nodes().put(step.name(), node(written.actions(), step));
            if (!step.condition().isEmpty()) {
                WorkflowWriter.refuseCondition(step, site.application().report());
            }
        }
        new WorkflowFrame(site, needs, Map.of()).writeMain(List.of());
        return new WrittenWorkflow(site.path(), needs, Map.of(), Map.of(), false);
    }

    private static Xml node(StepActions actions, ResolvedStep step) {
        if (step.work() instanceof Work.Decision decision) {
            OozieValues values = actions.valuesOf(step);
            return new Xml("decision")
                    .addAll(decision.cases().stream()
                            .map(option -> new Xml("case", values.condition(option.condition()))
                                    .attribute("to", option.name()))
                            .toList());
        } else if (step.work() instanceof Work.Ending ending) {
            return ending.succeeds()
                    ? new Xml("")
                    : new Xml("kill").add("message", actions.valuesOf(step).text(ending.message()));
        }
        return actions.action(step, step.name());
    }
}
