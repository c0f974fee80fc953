package org.gridloom.app.window.inspector;

import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.BundleSettings;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Credential;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.DatasetSettings;
import org.gridloom.model.design.Declarations;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.ImportedFlow;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Address;

/** The sections for what only Oozie knows about a step, a workflow, a schedule, a bundle or a view. */
record OozieForms(Form form) {
    private static final String KEPT_HELP = "What the original held beyond these fields, by the place where it stood.";
    private static final Map<String, String> SLA_HELP = Map.of(
            "nominal-time",
            "Such as ${coord:nominalTime()}, or a parameter.",
            "should-end",
            "Such as ${30 * MINUTES}.",
            "alert-events",
            "Of start_miss, end_miss and duration_miss.");

    void step(Lens<Step> step) {
        Lens<ActionSettings> settings = step.at(Step::oozie, Step::withOozie);
        ActionSettings now = settings.get(form.project());
        Action action = step.get(form.project()).action();
        boolean isAction =
                !(action instanceof Action.Decision || action instanceof Action.Stop || action instanceof Action.End);
        if (!isAction && now.kept().isEmpty()) {
            return;
        }
        form.section("On Oozie", !now.withSchema("").withKept(Map.of()).equals(ActionSettings.NONE));
        if (!now.path().written().isEmpty()) {
            path(settings.at(ActionSettings::path, ActionSettings::withPath));
        }
        if (action instanceof Action.Child || action instanceof Action.External) {
            form.flag("Pass only its parameters", settings.at(ActionSettings::isolated, ActionSettings::withIsolated));
        }
        if (isAction) {
            form.text(
                    "Credentials",
                    "Names of the workflow's credentials.",
                    settings.at(ActionSettings::credentials, ActionSettings::withCredentials));
            form.text(
                    "Oozie's retries",
                    "It retries faults of the cluster, at most 3 times by default.",
                    settings.at(ActionSettings::retries, ActionSettings::withRetries));
            form.text(
                    "Retry interval",
                    "In minutes.",
                    settings.at(ActionSettings::retryInterval, ActionSettings::withRetryInterval));
            form.text(
                    "Retry policy",
                    "periodic or exponential.",
                    settings.at(ActionSettings::retryPolicy, ActionSettings::withRetryPolicy));
        }
        if (action instanceof Job) {
            form.text(
                    "Schema",
                    "Such as 0.2. If empty, one that the grid knows.",
                    settings.at(ActionSettings::schema, ActionSettings::withSchema));
        }
        if (isAction) {
            sla(settings.at(ActionSettings::sla, ActionSettings::withSla));
        }
        kept(settings.at(ActionSettings::kept, ActionSettings::withKept));
    }

    void workflow(Lens<Workflow> workflow) {
        Lens<WorkflowSettings> settings = workflow.at(Workflow::oozie, Workflow::withOozie);
        WorkflowSettings now = settings.get(form.project());
        Lens<Origin> origin = settings.at(WorkflowSettings::origin, WorkflowSettings::withOrigin);
        Lens<ImportedFlow> flow = settings.at(WorkflowSettings::flow, WorkflowSettings::withFlow);
        form.section("On Oozie", now.origin().isImported());
        origin(origin);
        if (!now.flow().kill().isEmpty()
                && !workflow.get(form.project()).steps().has(now.flow().kill())) {
            form.paragraph(
                    "Failure message",
                    "For a failure that no link handles.",
                    2,
                    flow.at(ImportedFlow::killMessage, ImportedFlow::withKillMessage));
        }
        if (!now.flow().sharedHandlers().isEmpty()) {
            form.names(
                    "Shared handlers",
                    "Left as they were imported. Clear this to have each run once.",
                    flow.at(ImportedFlow::sharedHandlers, ImportedFlow::withSharedHandlers));
        }
        if (!now.flow().transitions().isEmpty()) {
            form.table(
                    "Transitions as written",
                    "They count until a link is changed.",
                    flow.at(
                            kept -> Ordered.mapValues(kept.transitions(), targets -> String.join(", ", targets)),
                            (kept, typed) -> kept.withTransitions(Ordered.mapValues(typed, Words::list))));
        }
        form.table(
                "Default settings",
                "Its config-default.xml.",
                settings.at(WorkflowSettings::defaults, WorkflowSettings::withDefaults));
        if (!now.origin().isImported()) {
            form.table(
                    "Job properties",
                    "Added to the job.properties that start it.",
                    settings.at(WorkflowSettings::jobProperties, WorkflowSettings::withJobProperties));
        }
        Lens<Global> global = settings.at(WorkflowSettings::global, WorkflowSettings::withGlobal);
        form.section("Global settings", !now.global().equals(Global.NONE));
        form.text("Resource manager", "", global.at(Global::resourceManager, Global::withResourceManager));
        form.text("Name node", "", global.at(Global::nameNode, Global::withNameNode));
        form.table(
                "Configuration",
                "Hadoop properties of every action.",
                global.at(Global::configuration, Global::withConfiguration));
        form.lines("Job XML", "One file a line.", global.at(Global::jobXml, Global::withJobXml));
        form.table("Launcher", OozieTypes.LAUNCHER.help(), global.at(Global::launcher, Global::withLauncher));
        form.section("Credentials", !now.credentials().isEmpty());
        form.elements(
                "credential",
                settings.at(WorkflowSettings::credentials, WorkflowSettings::withCredentials),
                name -> new Credential(name, "", Map.of()),
                (part, credential) -> {
                    part.text(
                            "Type *",
                            "Such as hcat, hive2 or hbase.",
                            credential.at(Credential::type, Credential::withType));
                    part.table("Properties", "", credential.at(Credential::properties, Credential::withProperties));
                });
        sla(settings.at(WorkflowSettings::sla, WorkflowSettings::withSla));
        kept(origin.at(Origin::kept, Origin::withKept));
    }

    void schedule(Lens<CoordinatorSettings> settings) {
        Lens<Origin> origin = settings.at(CoordinatorSettings::origin, CoordinatorSettings::withOrigin);
        boolean imported = origin.get(form.project()).isImported();
        if (imported) {
            form.section("Data", true);
            form.lines(
                    "Included datasets",
                    "One file a line.",
                    settings.at(CoordinatorSettings::includes, CoordinatorSettings::withIncludes));
            events("input", settings.at(CoordinatorSettings::inputs, CoordinatorSettings::withInputs));
            events("output", settings.at(CoordinatorSettings::outputs, CoordinatorSettings::withOutputs));
        }
        form.section("On Oozie", false);
        if (imported) {
            origin(origin);
            path(settings.at(CoordinatorSettings::path, CoordinatorSettings::withPath));
            declarations(settings.at(CoordinatorSettings::declared, CoordinatorSettings::withDeclared));
        }
        form.text(
                "Order of waiting runs",
                "FIFO, LIFO, LAST_ONLY or NONE.",
                settings.at(CoordinatorSettings::execution, CoordinatorSettings::withExecution));
        form.text(
                "Throttle",
                "How many runs may wait at a time; 12 if empty.",
                settings.at(CoordinatorSettings::throttle, CoordinatorSettings::withThrottle));
        sla(settings.at(CoordinatorSettings::sla, CoordinatorSettings::withSla));
        kept(origin.at(Origin::kept, Origin::withKept));
    }

    void bundle(Lens<BundleSettings> settings) {
        Lens<Origin> origin = settings.at(BundleSettings::origin, BundleSettings::withOrigin);
        form.section("On Oozie", false);
        origin(origin);
        declarations(settings.at(BundleSettings::declared, BundleSettings::withDeclared));
        form.text(
                "Kick-off time",
                "Such as 2027-01-31T02:00Z.",
                settings.at(BundleSettings::kickOff, BundleSettings::withKickOff));
        kept(origin.at(Origin::kept, Origin::withKept));
    }

    void view(Lens<DatasetSettings> settings) {
        Lens<Origin> origin = settings.at(DatasetSettings::origin, DatasetSettings::withOrigin);
        if (origin.get(form.project()).isImported()) {
            form.section("On Oozie", true);
            form.add(Controls.hint("Declared in " + origin.get(form.project()).file()));
            form.text("Dataset name", "The view's own, if empty.", origin.at(Origin::name, Origin::withName));
            form.text(
                    "Initial instance",
                    "Such as 2027-01-31T00:00Z.",
                    settings.at(DatasetSettings::initialInstance, DatasetSettings::withInitialInstance));
            form.text("Time zone", "", settings.at(DatasetSettings::timeZone, DatasetSettings::withTimeZone));
            kept(origin.at(Origin::kept, Origin::withKept));
        }
    }

    void path(Lens<AppPath> path) {
        form.text("Path", "Where Oozie finds what it runs.", path.at(AppPath::written, AppPath::withWritten));
    }

    private void origin(Lens<Origin> origin) {
        if (origin.get(form.project()).isImported()) {
            form.add(Controls.hint(
                    "Exported to " + origin.get(form.project()).file() + ". Its values are in Oozie's own terms."));
        }
        form.text("Name in Oozie", "Its own, if empty.", origin.at(Origin::name, Origin::withName));
        form.text("Schema", "If empty, one that the grid knows.", origin.at(Origin::schema, Origin::withSchema));
    }

    private void declarations(Lens<Declarations> declared) {
        form.table("Defaults", "", declared.at(Declarations::defaults, Declarations::withDefaults));
        form.names("Required parameters", "", declared.at(Declarations::required, Declarations::withRequired));
    }

    private void events(String noun, Lens<ByName<DataEvent>> events) {
        form.elements(noun, events, DataEvent::named, (part, event) -> {
            part.reference("View", "", Address.Kind.VIEW, event.at(DataEvent::view, DataEvent::withView));
            part.text(
                    "Or dataset",
                    "Oozie's name for one that is no view.",
                    event.at(DataEvent::dataset, DataEvent::withDataset));
            part.lines(
                    "Instances",
                    "One a line, such as ${coord:current(0)}.",
                    event.at(DataEvent::instances, DataEvent::withInstances));
            if (noun.equals("input")) {
                part.text("Or from", "", event.at(DataEvent::first, DataEvent::withFirst));
                part.text("To", "", event.at(DataEvent::last, DataEvent::withLast));
            }
        });
    }

    private void sla(Lens<Map<String, String>> sla) {
        form.section("SLA", !sla.get(form.project()).isEmpty());
        Stream.concat(
                        Stream.of(
                                "nominal-time",
                                "should-start",
                                "should-end",
                                "max-duration",
                                "alert-events",
                                "alert-contact",
                                "notification-msg"),
                        sla.get(form.project()).keySet().stream())
                .distinct()
                .forEach(key -> form.text(
                        Words.label(key),
                        SLA_HELP.getOrDefault(key, ""),
                        sla.at(
                                all -> all.getOrDefault(key, ""),
                                (all, value) ->
                                        value.isEmpty() ? Ordered.without(all, key) : Ordered.with(all, key, value))));
    }

    private void kept(Lens<Map<String, String>> kept) {
        if (!kept.get(form.project()).isEmpty()) {
            form.section("Comments and other XML", false);
            form.table("Kept", KEPT_HELP, kept);
        }
    }
}
