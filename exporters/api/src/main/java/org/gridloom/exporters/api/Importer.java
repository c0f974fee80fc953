package org.gridloom.exporters.api;

import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;

/** A format that a design is imported from. */
public interface Importer {
    boolean recognises(Source source);

    /** Whether reading runs the files, which needs the user's trust. */
    default boolean runsCode() {
        return false;
    }

    /** Throws a {@link org.gridloom.model.problem.Failure} that names file and line if the files cannot be read. */
    Project read(Source source, Problems report);
}
