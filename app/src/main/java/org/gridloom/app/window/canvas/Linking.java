package org.gridloom.app.window.canvas;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.Rewiring;
import org.gridloom.model.problem.Failure;

/** Draws links on a canvas, and moves their ends. A link that is {@code replaced} goes as the new one comes. */
record Linking(WorkflowCanvas canvas, Workspace workspace) {
    void connect(NodeId source, NodeId target, Optional<Connection> replaced) {
        Project before = workspace.project();
        if (workspace.apply(edit(source, target, replaced))) {
            canvas.select(Set.of(), Set.of(line(before, source, target, replaced)));
        }
    }

    /** Why that link cannot be made, if it cannot. */
    Optional<String> refusal(NodeId source, NodeId target, Optional<Connection> replaced) {
        try {
            Objects.requireNonNull(edit(source, target, replaced).applyTo(workspace.project()));
            return Optional.empty();
        } catch (Failure refused) {
            return Optional.of(refused.getMessage());
        }
    }

    Edit edit(NodeId source, NodeId target, Optional<Connection> replaced) {
        String workflow = canvas.workflow();
        return Edit.of(
                "Link",
                project -> CanvasEdits.connect(workflow, line(project, source, target, replaced))
                        .applyTo(replaced.map(old -> CanvasEdits.delete(workflow, Set.of(), Set.of(old))
                                        .applyTo(project))
                                .orElse(project)));
    }

    private Connection line(Project project, NodeId source, NodeId target, Optional<Connection> replaced) {
        Workflow current = project.workflows().get(canvas.workflow());
        return replaced.map(old -> Rewiring.redirected(current, old, source, target))
                .orElseGet(() -> CanvasEdits.between(current, source, target));
    }
}
