package org.gridloom.model.store;

import java.util.function.UnaryOperator;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.design.BundleSettings;
import org.gridloom.model.design.CoordinatorSettings;
import org.gridloom.model.design.Credential;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.DatasetSettings;
import org.gridloom.model.design.Declarations;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.ImportedFlow;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;

/** The keys under an element's {@code oozie}. */
final class OozieFormat {
    private static final String KEY = "oozie";
    private static final String NOUN = "Oozie settings";

    private OozieFormat() {}

    static ActionSettings readAction(Section step) {
        return step.section(
                        KEY,
                        NOUN,
                        in -> new ActionSettings(
                                in.text("schema"),
                                String.join(",", in.list("credentials")),
                                in.text("retries"),
                                in.text("retry-interval"),
                                in.text("retry-policy"),
                                in.table("sla"),
                                readPath(in),
                                in.flag("isolated"),
                                in.table("kept")))
                .orElse(ActionSettings.NONE);
    }

    static void write(ActionSettings action, SectionBuilder step) {
        if (!action.equals(ActionSettings.NONE)) {
            step.put(
                    KEY,
                    write(action.path(), new SectionBuilder().text("schema", action.schema()))
                            .flag("isolated", action.isolated())
                            .text("credentials", action.credentials())
                            .text("retries", action.retries())
                            .text("retry-interval", action.retryInterval())
                            .text("retry-policy", action.retryPolicy())
                            .table("sla", action.sla())
                            .table("kept", action.kept())
                            .build());
        }
    }

    static WorkflowSettings readWorkflow(Section workflow) {
        return workflow.section(
                        KEY,
                        NOUN,
                        in -> new WorkflowSettings(
                                readOrigin(in),
                                in.section(
                                                "global",
                                                "global",
                                                global -> new Global(
                                                        global.text("resource-manager"),
                                                        global.text("name-node"),
                                                        global.table("launcher"),
                                                        global.list("job-xml"),
                                                        global.table("configuration")))
                                        .orElse(Global.NONE),
                                in.named(
                                        "credentials",
                                        "credential",
                                        (name, credential) -> new Credential(
                                                name, credential.text("type"), credential.table("properties"))),
                                in.table("sla"),
                                in.table("defaults"),
                                in.table("job-properties"),
                                new ImportedFlow(
                                        in.text("kill"),
                                        in.text("kill-message"),
                                        in.text("end"),
                                        in.table("forks"),
                                        in.list("shared-handlers"),
                                        in.entries("transitions", in::list))))
                .orElse(WorkflowSettings.NONE);
    }

    static void write(WorkflowSettings settings, SectionBuilder workflow) {
        Global global = settings.global();
        ImportedFlow flow = settings.flow();
        put(
                settings.origin(),
                workflow,
                out -> out.put(
                                "global",
                                new SectionBuilder()
                                        .text("resource-manager", global.resourceManager())
                                        .text("name-node", global.nameNode())
                                        .table("launcher", global.launcher())
                                        .list("job-xml", global.jobXml())
                                        .table("configuration", global.configuration())
                                        .build())
                        .named(
                                "credentials",
                                settings.credentials(),
                                (credential, entry) -> entry.text("type", credential.type())
                                        .table("properties", credential.properties()))
                        .table("sla", settings.sla())
                        .table("defaults", settings.defaults())
                        .table("job-properties", settings.jobProperties())
                        .text("kill", flow.kill())
                        .text("kill-message", flow.killMessage())
                        .text("end", flow.end())
                        .table("forks", flow.forks())
                        .list("shared-handlers", flow.sharedHandlers())
                        .put("transitions", SectionBuilder.mapping(flow.transitions(), SectionBuilder::sequence)));
    }

    static CoordinatorSettings readCoordinator(Section schedule) {
        return schedule.section(
                        KEY,
                        NOUN,
                        in -> new CoordinatorSettings(
                                readOrigin(in),
                                readPath(in),
                                readDeclarations(in),
                                in.text("execution"),
                                in.text("throttle"),
                                in.table("sla"),
                                in.list("includes"),
                                in.named("inputs", "input", OozieFormat::readEvent),
                                in.named("outputs", "output", OozieFormat::readEvent)))
                .orElse(CoordinatorSettings.NONE);
    }

    static void write(CoordinatorSettings settings, SectionBuilder schedule) {
        put(
                settings.origin(),
                schedule,
                out -> write(settings.declared(), write(settings.path(), out))
                        .text("execution", settings.execution())
                        .text("throttle", settings.throttle())
                        .table("sla", settings.sla())
                        .list("includes", settings.includes())
                        .named("inputs", settings.inputs(), OozieFormat::writeEvent)
                        .named("outputs", settings.outputs(), OozieFormat::writeEvent));
    }

    static BundleSettings readBundle(Section bundle) {
        return bundle.section(
                        KEY, NOUN, in -> new BundleSettings(readOrigin(in), readDeclarations(in), in.text("kick-off")))
                .orElse(BundleSettings.NONE);
    }

    static void write(BundleSettings settings, SectionBuilder bundle) {
        put(settings.origin(), bundle, out -> write(settings.declared(), out).text("kick-off", settings.kickOff()));
    }

    static DatasetSettings readDataset(Section view) {
        return view.section(
                        KEY,
                        NOUN,
                        in -> new DatasetSettings(readOrigin(in), in.text("initial-instance"), in.text("time-zone")))
                .orElse(DatasetSettings.NONE);
    }

    static void write(DatasetSettings settings, SectionBuilder view) {
        put(
                settings.origin(),
                view,
                out -> out.text("initial-instance", settings.initialInstance()).text("time-zone", settings.timeZone()));
    }

    static AppPath readPath(Section in) {
        return new AppPath(in.text("path"), in.text("leads-to"));
    }

    static SectionBuilder write(AppPath path, SectionBuilder out) {
        return out.text("path", path.written()).text("leads-to", path.leadsTo());
    }

    private static Origin readOrigin(Section in) {
        return new Origin(in.text("file"), in.text("name"), in.text("schema"), in.flag("lenient"), in.table("kept"));
    }

    private static void put(Origin origin, SectionBuilder element, UnaryOperator<SectionBuilder> rest) {
        element.put(
                KEY,
                rest.apply(new SectionBuilder()
                                .text("file", origin.file())
                                .text("name", origin.name())
                                .text("schema", origin.schema())
                                .flag("lenient", origin.lenient()))
                        .table("kept", origin.kept())
                        .build());
    }

    private static Declarations readDeclarations(Section in) {
        return new Declarations(in.table("defaults"), in.list("requires"));
    }

    private static SectionBuilder write(Declarations declared, SectionBuilder out) {
        return out.table("defaults", declared.defaults()).list("requires", declared.required());
    }

    private static DataEvent readEvent(String name, Section in) {
        return new DataEvent(
                name, in.text("view"), in.text("dataset"), in.list("instances"), in.text("first"), in.text("last"));
    }

    private static void writeEvent(DataEvent event, SectionBuilder out) {
        out.text("view", event.view())
                .text("dataset", event.dataset())
                .list("instances", event.instances())
                .text("first", event.first())
                .text("last", event.last());
    }
}
