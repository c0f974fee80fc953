package org.gridloom.app.window.shared;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a path. Tests replace it, since no robot can drive the system's own dialogs. */
public interface FilePicker {
    Optional<Path> folder(String title);

    Optional<Path> fileToRead(String title);

    Optional<Path> fileToWrite(String title, String suggestedName);
}
