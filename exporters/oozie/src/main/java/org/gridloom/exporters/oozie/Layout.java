package org.gridloom.exporters.oozie;

import java.util.Set;
import java.util.function.Predicate;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.model.design.AppPath;
import org.gridloom.model.resolve.ResolvedProject;

/**
 * Where an export puts what has no imported place of its own.
 *
 * @param top the id of a workflow that lies at the top, and not below {@code workflows/}
 * @param holds whether an imported path between its files still holds where the export will run
 */
record Layout(String filesFolder, String top, Predicate<String> holds) {
    /** Imported files keep their places beside the workflows that name them. */
    static Layout of(ResolvedProject design, Predicate<String> holds) {
        return new Layout(design.importedFromOozie() ? "" : "files", "", holds);
    }

    /** For an upload to a new folder. Children run from there too, unless a parameter says where they are. */
    static Layout uploaded(ResolvedProject design, Set<String> parameters) {
        return of(design, path -> parameters.stream().anyMatch(name -> path.contains(El.wrap(name))));
    }

    boolean keeps(AppPath path, String target) {
        return path.stillLeadsTo(target) && holds.test(path.written());
    }
}
