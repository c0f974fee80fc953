package org.gridloom.model.problem;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** An expected failure, with a message written for the user. It is never shown with a stack trace. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }

    public Failure(Location location, String message) {
        super(location.text() + ": " + message);
    }

    /** Adds the reason in words, since many file system exceptions give nothing but the path. */
    public static Failure of(String attempt, IOException cause) {
        if (cause instanceof FileSystemException system
                && system.getReason() != null
                && String.valueOf(system.getFile()).contains(".gridloom-")) {
            // The name of a temporary file would tell the user nothing.
            return new Failure(attempt + ": " + system.getReason(), cause);
        }
        String reason = cause instanceof NoSuchFileException
                ? " does not exist"
                : cause instanceof AccessDeniedException
                        ? ": permission denied"
                        : cause instanceof FileAlreadyExistsException ? " is in the way" : "";
        return new Failure(
                attempt + ": "
                        + (cause instanceof EOFException
                                ? "it ends too soon"
                                : Objects.requireNonNullElse(cause.getMessage(), "it was interrupted or closed"))
                        + reason,
                cause);
    }
}
