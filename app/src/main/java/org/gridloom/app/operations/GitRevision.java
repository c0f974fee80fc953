package org.gridloom.app.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;
import org.eclipse.jgit.util.SystemReader;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.FolderListing;
import org.gridloom.model.store.ProjectFolder;
import org.pcollections.TreePMap;

/** Reads a project as a commit of its git repository has it. The repository is only read. */
public final class GitRevision {
    private static final String FILES = "files/";

    static {
        SystemReader.setInstance(new WithoutSettings(SystemReader.getInstance()));
    }

    private GitRevision() {}

    /** Takes anything that git takes for a commit, such as {@code HEAD~2} or a tag. */
    public static Project read(Path folder, String revision) {
        try {
            Path real = Files.isRegularFile(folder) ? folder.toRealPath().getParent() : folder.toRealPath();
            FileRepositoryBuilder builder = new FileRepositoryBuilder().findGitDir(real.toFile());
            if (builder.getGitDir() == null) {
                throw new Failure(
                        Location.of(folder), "it is in no git repository, so there is no revision to compare it with");
            }
            try (Repository repository = builder.build()) {
                ObjectId tree = repository.resolve(revision + "^{tree}");
                if (tree == null) {
                    throw new Failure("the git repository has no revision '" + revision + "'");
                }
                return open(contents(repository, tree, RelativePath.between(top(real), real)), revision);
            }
        } catch (RevisionSyntaxException malformed) {
            throw new Failure("'" + revision + "' is not a git revision", malformed);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read revision " + revision, unreadable);
        }
    }

    private static Path top(Path folder) {
        return folder.getParent() == null || Files.exists(folder.resolve(Constants.DOT_GIT))
                ? folder
                : top(folder.getParent());
    }

    private static Map<String, FileContent> contents(Repository repository, ObjectId tree, String folder)
            throws IOException {
        Map<String, FileContent> contents = new HashMap<>();
        Map<String, String> links = new HashMap<>();
        String prefix = folder.isEmpty() ? "" : folder + "/";
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            walk.setFilter(
                    PathFilterGroup.createFromStrings(prefix + "gridloom.yaml", prefix + "workflows", prefix + FILES));
            while (walk.next()) {
                String path = walk.getPathString().substring(prefix.length());
                if (walk.getFileMode().getObjectType() == Constants.OBJ_BLOB
                        && RelativePath.isSafe(path)
                        && !FolderListing.isLitter(path)) {
                    byte[] bytes;
                    try (InputStream in = repository.open(walk.getObjectId(0)).openStream()) {
                        // One byte past the limit is enough for the project's reader to refuse the file.
                        bytes = path.startsWith(FILES) ? in.readAllBytes() : in.readNBytes(Limits.FILE_BYTES + 1);
                    }
                    if (walk.getFileMode().equals(FileMode.SYMLINK)) {
                        links.put(
                                path,
                                FilenameUtils.normalize(
                                        RelativePath.join(RelativePath.parent(path), new String(bytes, UTF_8)), true));
                    } else {
                        contents.put(path, new FileContent.InMemory(bytes));
                    }
                }
            }
        }
        links.forEach((path, target) ->
                Optional.ofNullable(contents.get(target)).ifPresent(content -> contents.put(path, content)));
        return contents;
    }

    /** A project is read from a folder, so its YAML passes through one. */
    private static Project open(Map<String, FileContent> contents, String revision) throws IOException {
        if (!contents.containsKey("gridloom.yaml")) {
            throw new Failure("the project is not in revision " + revision);
        }
        Path scratch = Files.createTempDirectory("gridloom-revision");
        try {
            Map<String, FileContent> files = new HashMap<>();
            for (Map.Entry<String, FileContent> file : contents.entrySet()) {
                if (file.getKey().startsWith(FILES)) {
                    files.put(file.getKey().substring(FILES.length()), file.getValue());
                } else {
                    Files.createDirectories(scratch.resolve(file.getKey()).getParent());
                    Files.write(scratch.resolve(file.getKey()), file.getValue().readAll());
                }
            }
            return ProjectFolder.open(scratch).project().withFiles(TreePMap.from(files));
        } catch (Failure faulty) {
            throw new Failure(faulty.getMessage().replace(scratch + File.separator, revision + ":"), faulty);
        } finally {
            PathUtils.delete(scratch);
        }
    }

    /** Left to itself, JGit runs git to find its settings, times the disk with files of its own, and saves the result in the home folder. */
    private static final class WithoutSettings extends SystemReader.Delegate {
        WithoutSettings(SystemReader system) {
            super(system);
        }

        @Override
        public StoredConfig getSystemConfig() {
            return getUserConfig();
        }

        @Override
        public StoredConfig getUserConfig() {
            return new StoredConfig() {
                @Override
                public String getString(String section, String subsection, String name) {
                    return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION) ? "2 seconds" : null;
                }

                @Override
                public void load() {}

                @Override
                public void save() {}
            };
        }
    }
}
