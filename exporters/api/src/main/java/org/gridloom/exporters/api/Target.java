package org.gridloom.exporters.api;

import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** A format that a design is exported to. */
public interface Target {
    /**
     * Equal designs give equal files. What the format cannot express is reported: as an error if the result would
     * run differently, in which case the files must not be used, and otherwise as a warning or a note.
     */
    FileTree export(ResolvedProject design, Problems report);
}
