package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;

/** Lists the files below a folder without ever leaving it. */
public final class FolderListing {
    private FolderListing() {}

    /** Whether the path is, or lies in, something that tools leave behind: a hidden folder, or macOS and Windows litter. */
    public static boolean isLitter(String path) {
        String name = RelativePath.fileName(path);
        return Stream.of(RelativePath.parent(path).split("/", -1)).anyMatch(FolderListing::isLitterFolder)
                || name.startsWith("._")
                || name.startsWith(".git")
                || name.startsWith(".gridloom")
                || name.equals(".DS_Store")
                || name.equals("Thumbs.db");
    }

    /** The files by relative path; none if the folder is missing. A symbolic link must lead to a file within {@code boundary}. */
    public static SortedMap<String, FileContent> of(Path folder, Path boundary) {
        SortedMap<String, FileContent> files = new TreeMap<>();
        try {
            if (Files.exists(folder)) {
                Path limit = boundary.toRealPath();
                requireWithin(folder, limit);
                list(folder, "", limit, files);
            }
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + folder, unreadable);
        }
        return files;
    }

    public static void requireWithin(Path file, Path realBoundary) throws IOException {
        if (!file.toRealPath().startsWith(realBoundary)) {
            throw new Failure(Location.of(file), "this symbolic link leads out of the project; replace it with a copy");
        }
    }

    private static void list(Path folder, String prefix, Path limit, Map<String, FileContent> files)
            throws IOException {
        if (prefix.chars().filter(next -> next == '/').count() > Limits.NESTING) {
            throw new Failure(
                    Location.of(folder),
                    "folders nest more than " + Limits.NESTING + " deep, or a symbolic link makes a loop");
        }
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = child.getFileName().toString();
                boolean isFolder = Files.isDirectory(child);
                if (isFolder ? isLitterFolder(name) : isLitter(name)) {
                    continue;
                }
                if (Files.isSymbolicLink(child)) {
                    requireWithin(child, limit);
                }
                if (isFolder) {
                    list(child, prefix + name + "/", limit, files);
                } else if (Files.isRegularFile(child)) {
                    files.put(prefix + name, new FileContent.OnDisk(child));
                }
                if (files.size() > Limits.IMPORT_ENTRIES) {
                    throw new Failure(Location.of(folder), "there are more than " + Limits.IMPORT_ENTRIES + " files");
                }
            }
        }
    }

    private static boolean isLitterFolder(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
