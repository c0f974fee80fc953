package org.gridloom.renderers.diagram;

import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Repeat;
import org.gridloom.model.design.View;

/**
 * How a kind of node is shown, on the canvas and in the palette.
 *
 * @param icon the name of a Feather icon
 * @param colour as 0xRRGGBB; each reads well on light and dark
 */
public record Look(String label, String icon, int colour) {
    private static final int CONTROL = 0xB7791F;

    public static final Look CHILD = new Look("Child workflow", "layers", 0x3B82F6);
    public static final Look EXTERNAL = new Look("External workflow", "external-link", 0x3B82F6);
    public static final Look VIEW = new Look("View", "database", 0x0D9488);
    public static final Look NOTE = new Look("Note", "message-square", 0xD4A72C);
    public static final Look DECISION = new Look("Decision", "git-branch", CONTROL);
    public static final Look END = new Look("End", "check-circle", CONTROL);
    public static final Look STOP = new Look("Stop", "x-octagon", CONTROL);

    Look repeated(Repeat repeat) {
        return repeat.variable().isEmpty() ? this : new Look("Each " + repeat.variable() + ": " + label, icon, colour);
    }

    static Look of(View view) {
        return view.storage() == View.Storage.FILES
                ? VIEW
                : new Look(view.storage().label(), VIEW.icon, VIEW.colour);
    }

    public static Look of(JobType type) {
        return new Look(
                type.label().isEmpty() ? "Job" : type.label(),
                type.icon(),
                switch (type.family()) {
                    case SHELL -> 0x64748B;
                    case JAVA -> 0x8B5CF6;
                    case QUERY -> 0xDB2777;
                    case SPARK -> 0xEA580C;
                    case TRANSFER -> 0x0891B2;
                    case OTHER -> 0x8A8F98;
                });
    }

    /** The scope is the workflow or namespace in which a job's template is sought first. */
    public static Look of(Action action, String scope, Project project) {
        if (action instanceof Job job) {
            return of(Catalogue.typeOf(job, scope, project));
        }
        if (action instanceof Action.Carried carried) {
            return of(JobType.unknown("Kept from " + carried.system()));
        }
        return action instanceof Action.Child
                ? CHILD
                : action instanceof Action.External
                        ? EXTERNAL
                        : action instanceof Action.Decision ? DECISION : action instanceof Action.Stop ? STOP : END;
    }
}
