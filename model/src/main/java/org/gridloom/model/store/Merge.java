package org.gridloom.model.store;

import java.util.List;
import org.gridloom.model.design.Project;

/**
 * Two designs that grew from one, put together. The two results differ only where the designs clash.
 *
 * @param clashes what both changed in different ways, in words such as "step daily/load"
 */
public record Merge(Project keepingMine, Project takingTheirs, List<String> clashes) {
    public static Merge of(Project base, Project mine, Project theirs) {
        Versions<Project> versions = new Versions<>(base, mine, theirs);
        Merger forMe = new Merger(Merger.Side.MINE);
        Project keepingMine = forMe.project(versions);
        return new Merge(
                keepingMine,
                forMe.clashes().isEmpty() ? keepingMine : new Merger(Merger.Side.THEIRS).project(versions),
                forMe.clashes());
    }
}
