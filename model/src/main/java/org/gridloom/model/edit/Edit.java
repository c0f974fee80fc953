package org.gridloom.model.edit;

import java.util.function.UnaryOperator;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;

/**
 * An undoable change: a pure function with a label. One that cannot be made throws a
 * {@link org.gridloom.model.problem.Failure} that says why.
 *
 * @param mergeKey edits in a row with the same key are undone as one, like the keystrokes in a field; may be empty
 */
public record Edit(String label, String mergeKey, UnaryOperator<Project> change) {
    public static Edit of(String label, UnaryOperator<Project> change) {
        return new Edit(label, "", change);
    }

    public static Edit ofWorkflow(String label, String workflow, UnaryOperator<Workflow> change) {
        return of(label, project -> project.updateWorkflow(workflow, change));
    }

    public Edit merging(String key) {
        return new Edit(label, key, change);
    }

    public Edit andThen(Edit next) {
        return new Edit(label, mergeKey, project -> next.applyTo(applyTo(project)));
    }

    public Project applyTo(Project project) {
        return change.apply(project);
    }
}
