package org.gridloom.model.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
    /** A few links that lead to more links can make a tree of any size, and each is slow to follow. */
    private static final int MOST_LINKED_FOLDERS = 2_000;

    private final Path boundary;
    private final SortedMap<String, FileContent> files = new TreeMap<>();
    private int folders;
    private int linkedFolders;

    private FolderListing(Path realBoundary) {
        this.boundary = realBoundary;
    }

    /** Whether the path is, or lies in, something that tools leave behind: a hidden folder, or macOS, Windows and Emacs litter. */
    public static boolean isLitter(String path) {
        return Stream.of(RelativePath.parent(path).split("/", -1)).anyMatch(FolderListing::isLitterFolder)
                || isLitterFile(RelativePath.fileName(path));
    }

    /** The files by relative path; none if the folder is missing. A symbolic link must lead to a file within {@code boundary}. */
    public static SortedMap<String, FileContent> of(Path folder, Path boundary) {
        if (!Files.exists(folder)) {
            return new TreeMap<>();
        }
        try {
            FolderListing listing = new FolderListing(boundary.toRealPath());
            requireWithin(folder, listing.boundary);
            listing.list(folder, folder.toRealPath(), "", 0);
            return listing.files;
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + folder, unreadable);
        }
    }

    /** What is hidden in a clone, such as {@code .git}, is the user's and not the project's, so it counts as outside. */
    public static void requireWithin(Path file, Path realBoundary) throws IOException {
        if (Files.isSymbolicLink(file) && !Files.exists(file)) {
            throw badLink(file, "leads nowhere; restore what it points to, or remove it");
        }
        Path real = file.toRealPath();
        if (!real.startsWith(realBoundary)) {
            throw badLink(file, "leads out of the project; replace it with a copy");
        }
        String path = RelativePath.between(realBoundary, real);
        boolean isHidden = RelativePath.fileName(path).startsWith(".");
        if (isLitter(path) || (isHidden && (Files.isDirectory(real) || Files.isSymbolicLink(file)))) {
            throw badLink(file, "leads to a hidden file or folder; replace it with a copy");
        }
    }

    private void list(Path folder, Path real, String prefix, int depth) throws IOException {
        if (depth > Limits.NESTING) {
            throw new Failure(Location.of(folder), "folders nest more than " + Limits.NESTING + " deep");
        }
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
            for (Path child : children) {
                String name = child.getFileName().toString();
                boolean isFolder = Files.isDirectory(child);
                if (isFolder ? isLitterFolder(name) : isLitterFile(name)) {
                    continue;
                }
                requireDecoded(child, name);
                boolean isLink = Files.isSymbolicLink(child);
                if (isLink) {
                    requireWithin(child, boundary);
                }
                if (isFolder) {
                    Path inner = isLink ? child.toRealPath() : real.resolve(name);
                    if (real.startsWith(inner)) {
                        throw badLink(child, "makes a loop; remove it");
                    }
                    folders++;
                    if (isLink && ++linkedFolders > MOST_LINKED_FOLDERS) {
                        throw new Failure(
                                Location.of(boundary),
                                "symbolic links lead into folders more than " + MOST_LINKED_FOLDERS + " times");
                    }
                    list(child, inner, prefix + name + "/", depth + 1);
                } else if (Files.isRegularFile(child)) {
                    files.put(prefix + name, new FileContent.OnDisk(child));
                }
                if (Math.max(files.size(), folders) > Limits.IMPORT_ENTRIES) {
                    throw new Failure(
                            Location.of(boundary), "it holds more than " + Limits.IMPORT_ENTRIES + " files or folders");
                }
            }
        }
    }

    /** A name that does not survive being made text could never be found again. */
    private static void requireDecoded(Path file, String name) {
        if (name.indexOf(0xFFFD) >= 0) {
            throw new Failure(
                    Location.of(file), "its name is not in the system's encoding; rename it, or use a UTF-8 locale");
        }
    }

    private static Failure badLink(Path link, String fault) {
        return new Failure(Location.of(link), "this symbolic link " + fault);
    }

    private static boolean isLitterFolder(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    private static boolean isLitterFile(String name) {
        return name.startsWith("._")
                || name.startsWith(".#")
                || name.startsWith(".git")
                || name.startsWith(".gridloom")
                || name.equals(".DS_Store")
                || name.equals("Thumbs.db")
                || name.equals("desktop.ini");
    }
}
