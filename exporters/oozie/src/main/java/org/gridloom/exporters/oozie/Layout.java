package org.gridloom.exporters.oozie;

import org.gridloom.model.design.AppPath;
import org.gridloom.model.resolve.ResolvedProject;

/**
 * Where an export puts what has no imported place of its own.
 *
 * @param top the id of a workflow that lies at the top, and not below {@code workflows/}
 * @param relocated whether the export runs from a new folder, so that imported paths between its files no longer hold
 */
record Layout(String filesFolder, String top, boolean relocated) {
    /** Imported files keep their places beside the workflows that name them. */
    static Layout of(ResolvedProject design, boolean relocated) {
        return new Layout(design.importedFromOozie() ? "" : "files", "", relocated);
    }

    boolean keeps(AppPath path, String target) {
        return !relocated && path.stillLeadsTo(target);
    }
}
