package org.gridloom.model.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.LinkKeys;
import org.gridloom.model.design.Repeat;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.pcollections.HashTreePMap;

/** The keys of a workflow's file. */
final class WorkflowFormat {
    private static final List<Link.Kind> LISTED_LINKS =
            List.of(Link.Kind.SUCCESS, Link.Kind.FAILURE, Link.Kind.RECOVERY);

    private WorkflowFormat() {}

    static Workflow read(String name, Section in) {
        return new Workflow(
                name,
                in.text("description"),
                in.choice("naming", Workflow.Naming.class),
                in.choice("on-failure", Workflow.FailurePolicy.class),
                in.flag("template"),
                in.text("definition-set"),
                in.table("properties"),
                in.table("parameters"),
                in.list("requires"),
                in.list("targets"),
                in.named("steps", "step", WorkflowFormat::readStep),
                in.table("notes"),
                HashTreePMap.empty(),
                OozieFormat.readWorkflow(in));
    }

    static Yaml.Mapping write(Workflow workflow) {
        SectionBuilder out = new SectionBuilder()
                .text("description", workflow.description())
                .choice("naming", workflow.naming())
                .choice("on-failure", workflow.onFailure())
                .flag("template", workflow.template())
                .text("definition-set", workflow.definitionSet())
                .table("properties", workflow.properties())
                .table("parameters", workflow.parameters())
                .list("requires", workflow.requiredParameters())
                .list("targets", workflow.targets())
                .named("steps", workflow.steps(), WorkflowFormat::writeStep)
                .table("notes", workflow.notes());
        OozieFormat.write(workflow.oozie(), out);
        return out.build();
    }

    private static Step readStep(String name, Section in) {
        List<Link> links = new ArrayList<>();
        LISTED_LINKS.forEach(kind -> in.list(LinkKeys.of(kind)).forEach(source -> links.add(Link.of(source, kind))));
        in.entries(LinkKeys.of(Link.Kind.CASE), in::list)
                .forEach((decision, cases) -> cases.forEach(option -> links.add(Link.onCase(decision, option))));
        return new Step(
                name,
                readAction(in),
                links,
                readViews(in, "reads"),
                readViews(in, "writes"),
                in.choice("start", StartRule.class),
                in.text("condition"),
                in.flag("disabled"),
                in.list("only-on"),
                in.text("only-if"),
                new Repeat(in.text("for-each"), String.join(", ", in.list("in"))),
                in.text("folder"),
                in.text("note"),
                OozieFormat.readAction(in));
    }

    private static Action readAction(Section in) {
        if (in.has("workflow")) {
            return new Action.Child(
                    in.text("workflow"),
                    in.table("parameters"),
                    in.text("definition-set"),
                    in.flag("grouped"),
                    JobFormat.readOverrides(in));
        } else if (in.has("external")) {
            return new Action.External(in.text("external"), in.table("parameters"));
        } else if (in.has("decision")) {
            return new Action.Decision(List.copyOf(in.entries(
                            "decision", (name, condition) -> new Action.Decision.Case(name, in.text(name, condition)))
                    .values()));
        } else if (in.has("stop")) {
            return new Action.Stop(in.text("stop"));
        } else if (in.has("carried")) {
            return new Action.Carried(in.text("carried"), in.text("source"));
        }
        return in.flag("end") ? new Action.End() : JobFormat.read(in);
    }

    private static List<ViewUse> readViews(Section in, String key) {
        return in.list(key).stream()
                .map(
                        text -> ViewUse.parse(text)
                                .orElseThrow(
                                        () -> in.failure(
                                                key,
                                                "'" + text
                                                        + "' is not a view with its instances; write it like clicks, clicks@-1 or clicks@-23..0")))
                .toList();
    }

    private static void writeStep(Step step, SectionBuilder out) {
        writeKind(step.action(), out);
        out.text("note", step.note());
        LISTED_LINKS.forEach(kind -> out.list(
                LinkKeys.of(kind),
                step.links().stream()
                        .filter(link -> link.kind() == kind)
                        .map(Link::from)
                        .toList()));
        Map<String, List<String>> cases = new LinkedHashMap<>();
        step.links().stream()
                .filter(link -> link.kind() == Link.Kind.CASE)
                .forEach(link -> cases.computeIfAbsent(link.from(), decision -> new ArrayList<>())
                        .add(link.caseName()));
        out.put(LinkKeys.of(Link.Kind.CASE), SectionBuilder.mapping(cases, SectionBuilder::sequence))
                .choice("start", step.start())
                .text("condition", step.condition())
                .flag("disabled", step.disabled())
                .list("only-on", step.grids())
                .text("only-if", step.onlyIf())
                .text("for-each", step.repeat().variable())
                .text("in", step.repeat().items())
                .list("reads", step.reads().stream().map(ViewUse::text).toList())
                .list("writes", step.writes().stream().map(ViewUse::text).toList())
                .text("folder", step.folder());
        if (step.action() instanceof Job job) {
            JobFormat.writeSettings(job, out);
        }
        OozieFormat.write(step.oozie(), out);
    }

    private static void writeKind(Action action, SectionBuilder out) {
        if (action instanceof Job job) {
            JobFormat.writeKind(job, out);
        } else if (action instanceof Action.Child child) {
            out.always("workflow", SectionBuilder.scalar(child.workflow()))
                    .table("parameters", child.parameters())
                    .text("definition-set", child.definitionSet())
                    .flag("grouped", child.grouped());
            JobFormat.writeOverrides(child.overrides(), out);
        } else if (action instanceof Action.External external) {
            out.always("external", SectionBuilder.scalar(external.path())).table("parameters", external.parameters());
        } else if (action instanceof Action.Decision decision) {
            SectionBuilder cases = new SectionBuilder();
            decision.cases().forEach(option -> cases.always(option.name(), SectionBuilder.scalar(option.condition())));
            out.always("decision", cases.build());
        } else if (action instanceof Action.Stop stop) {
            out.always("stop", SectionBuilder.scalar(stop.message()));
        } else if (action instanceof Action.Carried carried) {
            out.always("carried", SectionBuilder.scalar(carried.system())).text("source", carried.source());
        } else {
            out.flag("end", true);
        }
    }
}
