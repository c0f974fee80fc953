package org.gridloom.exporters.dsl.script;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.store.FolderListing;

/** The {@code hadoopZip} block, read for the scripts and data that travel with the jobs. */
final class ZipContents extends Element {
    private final Build build;
    private final Map<Path, String> folders = new LinkedHashMap<>();

    ZipContents(Build build) {
        this.build = build;
    }

    @Override
    Object call(Call call) {
        return switch (call.method()) {
            case "base", "zip", "main" -> build.configure(this, call);
            case "from" -> from(call);
            default -> call.method().matches("into|include|exclude|rename|filter|expand|with") ? unread(call) : UNKNOWN;
        };
    }

    @Override
    boolean set(String property, Object value) {
        return true;
    }

    /** Where each file lies among the sources, by its path in the zip. What the build itself generates is left out. */
    Map<String, String> files(Path generated) {
        Path root = build.scripts().folder();
        Map<String, String> files = new TreeMap<>();
        folders.forEach((from, into) -> {
            if (from.startsWith(generated) || !from.startsWith(root) || !Files.exists(from)) {
                return;
            }
            Map<String, Path> found = Files.isDirectory(from)
                    ? Ordered.mapValues(FolderListing.of(from, root), file -> ((FileContent.OnDisk) file).path())
                    : Map.of(from.getFileName().toString(), from);
            found.forEach((name, file) -> {
                String path = RelativePath.join(into, name);
                String other =
                        RelativePath.isSafe(path) ? files.putIfAbsent(path, RelativePath.between(root, file)) : null;
                if (other != null && !other.equals(RelativePath.between(root, file))) {
                    build.note("the zips differ in " + path + "; the project has " + other);
                }
            });
        });
        return files;
    }

    private Object from(Call call) {
        List<String> into = new ArrayList<>(List.of(""));
        if (call.arguments().size() > 1) {
            build.configure(
                    new Element() {
                        @Override
                        Object call(Call inner) {
                            return inner.method().equals("into")
                                    ? into.add(inner.name(0).replaceAll("^\\.?/+|/+$|^\\.$", ""))
                                    : unread(inner);
                        }
                    },
                    call);
        }
        call.arguments().stream()
                .flatMap(item -> Call.items(item).stream())
                .filter(item -> item instanceof CharSequence || item instanceof File)
                .forEach(item -> folders.put(build.file(item), into.get(into.size() - 1)));
        return facade();
    }

    private Object unread(Call call) {
        build.note(build.scripts().here().text() + ": '" + call.method() + "' was not applied to the files of the zip");
        return facade();
    }
}
