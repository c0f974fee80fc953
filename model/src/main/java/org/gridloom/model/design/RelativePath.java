package org.gridloom.model.design;

import java.io.File;
import java.nio.file.Path;

/** Paths inside a project or an export: relative, with {@code /} between names. */
public final class RelativePath {
    private RelativePath() {}

    /** Whether the path stays inside the folder that it is resolved against, on every system. */
    public static boolean isSafe(String path) {
        if (path.indexOf('\\') >= 0 || path.indexOf('\0') >= 0 || path.startsWith(":", 1)) {
            return false;
        }
        for (String name : path.split("/", -1)) {
            if (name.isEmpty() || name.equals(".") || name.equals("..")) {
                return false;
            }
        }
        return true;
    }

    /** Such folders belong to other tools, which may run what they hold. */
    public static boolean isInHiddenFolder(String path) {
        return ("/" + parent(path)).contains("/.");
    }

    public static String between(Path root, Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    public static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
