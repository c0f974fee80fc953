package org.gridloom.app.operations;

import java.util.List;
import java.util.stream.Stream;
import org.gridloom.exporters.api.diff.Diff;
import org.gridloom.exporters.api.diff.Differ;
import org.gridloom.exporters.api.diff.Inventory;
import org.gridloom.exporters.api.diff.Snapshot;
import org.gridloom.exporters.oozie.rehearsal.OozieScheduler;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.resolve.Sources;

/**
 * The effective diff of two states of a design.
 *
 * @param errors those of the later state, whose values may therefore be incomplete
 * @param earlierErrors the same for the earlier one
 */
public record Comparison(Diff diff, List<Problem> errors, List<Problem> earlierErrors) {
    /**
     * A design on a grid.
     *
     * @param label what sets it apart from the other side, other than the grid; may be empty
     */
    public record Side(String label, Project project, GridChoice choice) {}

    private record Taken(Snapshot snapshot, List<Problem> errors) {}

    public static Comparison of(Side before, Side after) {
        Inventory inventory = OozieScheduler.inventory();
        List<Taken> taken = Stream.of(before, after)
                .parallel()
                .map(side -> take(side, inventory))
                .toList();
        boolean gridsDiffer = !before.choice().grid().equals(after.choice().grid());
        String title = "From " + name(before, gridsDiffer) + " to " + name(after, gridsDiffer)
                + (gridsDiffer || after.choice().grid().isEmpty()
                        ? ""
                        : ", on " + after.choice().grid());
        String otherwise = !gridsDiffer
                ? Differ.OTHER_EDITS
                : before.label().equals(after.label())
                        ? "Set for one grid only"
                        : "Edited in place, or set for one grid only";
        return new Comparison(
                new Differ(
                                inventory,
                                new Sources(after.project(), after.choice()),
                                taken.get(0).snapshot(),
                                taken.get(1).snapshot())
                        .diff(title, otherwise),
                taken.get(1).errors(),
                taken.get(0).errors());
    }

    /** An earlier state may lack the grid or the profile, and then has its default definitions in their place. */
    public static GridChoice asFarAsKnown(GridChoice choice, Project earlier) {
        return new GridChoice(
                earlier.allGrids().has(choice.grid()) ? choice.grid() : "",
                earlier.profiles().has(choice.profile()) ? choice.profile() : "",
                choice.overrides());
    }

    private static Taken take(Side side, Inventory inventory) {
        Problems problems = new Problems();
        Snapshot snapshot = inventory.of(Resolver.resolveUnchecked(side.project(), side.choice(), problems));
        return new Taken(
                snapshot, problems.list().stream().filter(Problem::isError).toList());
    }

    private static String name(Side side, boolean withGrid) {
        String grid = side.choice().grid().isEmpty()
                ? "the default definitions"
                : "grid " + side.choice().grid();
        return !withGrid ? side.label() : side.label().isEmpty() ? grid : side.label() + " on " + grid;
    }
}
