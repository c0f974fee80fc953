package org.gridloom.exporters.oozie.rehearsal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.Scheduler;
import org.gridloom.exporters.oozie.BareExport;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** One job of a workflow in Oozie, with the properties that it was submitted with. */
final class OozieStage implements Scheduler.Stage {
    private final BareExport export;
    private final Evaluator blank;
    private final ResolvedWorkflow workflow;
    private final Xml document;
    private final Map<String, String> properties;
    private final List<Xml> shared;
    private final Map<String, String> global;
    private final Evaluator evaluator;
    private final boolean isDated;
    private final List<String> failed = new ArrayList<>();

    /** It takes over the global configuration of a parent that propagates its own. */
    OozieStage(
            BareExport export,
            Evaluator blank,
            ResolvedWorkflow workflow,
            Map<String, String> given,
            Map<String, String> inherited,
            boolean isDated) {
        this.export = export;
        this.blank = blank;
        this.workflow = workflow;
        this.isDated = isDated;
        this.document = export.document(export.fileOf(workflow));
        this.properties = Configuration.of(export, export.fileOf(workflow), "", given);
        this.shared = document.at("global").elements();
        this.global =
                Ordered.merged(inherited, document.at("global", "configuration").properties(Xml::text));
        this.evaluator = Configuration.reading(blank, properties, "wf:conf/1").calling(this::call);
    }

    @Override
    public ResolvedWorkflow workflow() {
        return workflow;
    }

    @Override
    public List<Fact> facts(ResolvedStep step) {
        Xml node = export.node(workflow, step);
        List<List<String>> commands = isDated
                        && step.work() instanceof ResolvedJob job
                        && job.type().fields().contains(Fields.COMMAND_LINES)
                ? job.items(Fields.COMMAND_LINES).stream()
                        .map(line -> export.words(workflow, step, line).stream()
                                .map(evaluator::text)
                                .toList())
                        .toList()
                : List.of();
        return new NodeFacts(evaluator, isDated).of(node, shared, global, commands);
    }

    @Override
    public String text(ResolvedStep step, String value) {
        return evaluator.text(export.expression(workflow, step, value));
    }

    @Override
    public String condition(ResolvedStep decision, String condition) {
        return evaluator.text(export.condition(workflow, decision, condition));
    }

    /** Oozie lays the global configuration under the action's own, and that over what is propagated. */
    @Override
    public Scheduler.Stage child(ResolvedStep step, Work.Child child) {
        Xml call = export.node(workflow, step).at("sub-workflow");
        boolean propagates = !call.all("propagate-configuration").isEmpty();
        Map<String, String> given =
                new HashMap<>(propagates ? properties : Map.of("user.name", properties.get("user.name")));
        Ordered.merged(global, call.at("configuration").properties(Xml::text))
                .forEach((name, value) -> given.put(evaluator.text(name), evaluator.text(value)));
        given.put(
                Applications.Kind.WORKFLOW.pathProperty(),
                evaluator.text(call.at("app-path").text()).trim());
        return new OozieStage(
                export,
                blank,
                export.design().workflow(child.workflow()),
                given,
                propagates ? global : Map.of(),
                isDated);
    }

    @Override
    public void failed(ResolvedStep step) {
        failed.add(export.nodeName(workflow, step));
    }

    private Optional<Object> call(String signature, List<String> arguments) {
        return Optional.ofNullable(
                switch (signature) {
                    case "wf:user/0" -> properties.get("user.name");
                    case "wf:appPath/0" -> properties.get(Applications.Kind.WORKFLOW.pathProperty());
                    case "wf:name/0" ->
                        blank.with(name -> Optional.ofNullable(properties.get(name)))
                                .text(document.attribute("name"));
                    // Of several failures, only the run tells which is the last.
                    case "wf:lastErrorNode/0" -> !isDated || failed.size() > 1 ? null : String.join("", failed);
                    default -> null;
                });
    }
}
