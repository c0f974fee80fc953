package org.gridloom.app.window.palette;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.catalogue.TransferTypes;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Edit;
import org.gridloom.renderers.diagram.Look;

/**
 * Something that can be put on a canvas.
 *
 * @param id names it on the clipboard and in tests
 */
public record PaletteItem(String id, String section, String label, Look look, String help, Maker addition) {
    public static final PaletteItem NOTE = new PaletteItem(
            "note",
            "Workflow",
            "Note",
            Look.NOTE,
            "Words on the canvas. They are not exported.",
            (project, workflow, at) -> {
                NodeId note = NodeId.note(
                        Names.unused("note", project.workflows().get(workflow).notes()::containsKey));
                return new Addition(
                        CanvasEdits.place("Add a note", workflow, Map.of(note, at))
                                .andThen(CanvasEdits.putNote(workflow, note.name(), "")),
                        note);
            });

    /** An edit, and the node that it adds. */
    public record Addition(Edit edit, NodeId node) {}

    public interface Maker {
        Addition to(Project project, String workflow, Point at);
    }

    /** A job that is set up already, and an edit that goes with it. */
    public static PaletteItem ofJob(String name, Job job, Edit besides) {
        return new PaletteItem(name, "", name, Look.CHILD, "", (project, workflow, at) -> {
            Addition step = step(name, "", Look.CHILD, "", name, job).addition().to(project, workflow, at);
            return new Addition(step.edit().andThen(besides), step.node());
        });
    }

    /** The catalogue's job types and the structural steps, then what the project itself offers. */
    public static List<PaletteItem> allFor(Project project) {
        List<PaletteItem> items = new ArrayList<>();
        items.add(new PaletteItem(
                "child",
                "Workflow",
                Look.CHILD.label(),
                Look.CHILD,
                "A new workflow inside this one. Double-click it to open it.",
                (current, workflow, at) -> {
                    String name = CanvasEdits.freeStepName(current, workflow, "child");
                    return new Addition(CanvasEdits.addOwnChild(workflow, name, at), NodeId.step(name));
                }));
        items.add(new PaletteItem(
                "view",
                "Workflow",
                Look.VIEW.label(),
                Look.VIEW,
                "A new dataset for jobs to read and write.",
                (current, workflow, at) -> view(workflow, Names.unused("view", current.views()::has), at)));
        items.add(step(
                "decision",
                "Workflow",
                Look.DECISION,
                "Chooses a branch.",
                "decision",
                new Action.Decision(List.of(new Action.Decision.Case("yes", "")))));
        items.add(NOTE);
        // What Oozie's own files are made of comes first in a project that consists of them.
        int first = items.size();
        CoreTypes.ALL.forEach(type -> items.add(job(type, "Jobs")));
        items.addAll(
                project.isImportedFromOozie() ? first : items.size(),
                OozieTypes.ALL.stream().map(type -> job(type, "Oozie actions")).toList());
        project.jobTypes().forEach(type -> items.add(job(type, "Job types of this project")));
        items.add(step("end", "More steps", Look.END, "Ends the run early, as a success.", "done", new Action.End()));
        items.add(step(
                "stop",
                "More steps",
                Look.STOP,
                "Ends the run as a failure, with a message.",
                "stop",
                new Action.Stop("")));
        items.add(step(
                "external",
                "More steps",
                Look.EXTERNAL,
                "Runs an Oozie workflow that is already on the cluster.",
                "external",
                new Action.External("", Map.of())));
        TransferTypes.ALL.forEach(type -> items.add(job(type, "Transfers")));
        KiteTypes.ALL.forEach(type -> items.add(job(type, "Kite")));
        for (JobTemplate template : project.templates()) {
            Look look = Look.of(template.job(), RelativePath.parent(template.name()), project);
            items.add(step(
                    "template-" + template.name(),
                    "Templates",
                    new Look(template.name(), look.icon(), look.colour()),
                    "A job that follows this template.",
                    RelativePath.fileName(template.name()),
                    Job.ofType("").withTemplate(template.name())));
        }
        project.views()
                .forEach(view -> items.add(new PaletteItem(
                        "view-" + view.name(),
                        "Views of this project",
                        view.name(),
                        Look.VIEW,
                        "Shows this view here too.",
                        (current, workflow, at) -> view(workflow, view.name(), at))));
        project.workflows().stream()
                .filter(shared -> project.workflows().size() > 1 && !project.isOwnChild(shared.name()))
                .forEach(shared -> items.add(step(
                        "workflow-" + shared.name(),
                        "Workflows of this project",
                        new Look(shared.name(), Look.CHILD.icon(), Look.CHILD.colour()),
                        "Runs this workflow as a child.",
                        shared.simpleName(),
                        Action.Child.of(shared.name()))));
        return items;
    }

    private static PaletteItem job(JobType type, String section) {
        return step(type.key(), section, Look.of(type), type.help(), type.key(), Job.ofType(type.key()));
    }

    private static PaletteItem step(
            String id, String section, Look look, String help, String wantedName, Action action) {
        return new PaletteItem(id, section, look.label(), look, help, (project, workflow, at) -> {
            String name = CanvasEdits.freeStepName(project, workflow, wantedName);
            return new Addition(CanvasEdits.addStep(workflow, Step.of(name, action), at), NodeId.step(name));
        });
    }

    private static Addition view(String workflow, String name, Point at) {
        return new Addition(CanvasEdits.placeView(workflow, name, at), NodeId.view(name));
    }
}
