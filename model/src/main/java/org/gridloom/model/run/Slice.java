package org.gridloom.model.run;

import java.util.Set;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;

/** The part of a workflow that is to run. Its steps may lie in child workflows. */
public record Slice(Reach reach, Set<Address> steps) {
    public static final Slice WHOLE = new Slice(Reach.ALL, Set.of());

    /** What runs besides the steps. */
    public enum Reach {
        ALL,
        ONLY,
        FROM,
        UP_TO,
        /** What comes before them, back to the steps that write files of a view of their own. */
        PREPARED
    }

    public Slice {
        steps = Set.copyOf(steps);
    }

    /** The design with one root, of which only this part is left. */
    public ResolvedProject of(ResolvedProject design, String root) {
        return reach == Reach.ALL ? design.only(root) : new Slicer(design, this).cut(root);
    }
}
