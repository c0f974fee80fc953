package org.gridloom.model.store;

import java.nio.file.Path;
import java.util.Optional;
import org.gridloom.model.design.Project;

/**
 * Unsaved work. Read back, its two designs hold only the files in which they differ.
 *
 * @param folder empty for a project that was never saved
 * @param base what the edits started from, which lets them be merged into a project that has changed since
 */
public record Draft(Optional<Path> folder, Project base, Project edited) {}
