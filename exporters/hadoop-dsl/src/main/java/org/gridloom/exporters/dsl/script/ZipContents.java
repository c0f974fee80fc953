package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.store.FolderListing;

/** The {@code hadoopZip} block, or one within it, read for the scripts and data that travel with the jobs. */
final class ZipContents extends Element {
    private static final Pattern WILDCARD = Pattern.compile("\\*\\*/|/\\*\\*$|\\*\\*|[*?]|[^*?/]+|/");

    private final Build build;
    private final List<Path> sources = new ArrayList<>();
    private final List<ZipContents> inner = new ArrayList<>();
    private final List<String> includes = new ArrayList<>();
    private final List<String> excludes = new ArrayList<>();
    private String into = "";

    ZipContents(Build build) {
        this.build = build;
    }

    @Override
    Object call(Call call) {
        switch (call.method()) {
            case "base", "zip", "main" -> build.configure(nested(), call);
            case "from" -> {
                ZipContents from = nested();
                texts(call).forEach(path -> from.sources.add(build.file(path)));
                if (call.arguments().size() > 1) {
                    build.configure(from, call);
                }
            }
            case "into" -> {
                ZipContents target = call.block().isPresent() ? nested() : this;
                target.into = call.name(0).replaceAll("^\\.?/+|/+$|^\\.$", "");
                build.configure(target, call);
            }
            case "include", "exclude" -> {
                texts(call)
                        .forEach(pattern ->
                                (call.method().equals("include") ? includes : excludes).add(regex(Call.name(pattern))));
                if (call.block().isPresent()) {
                    // What the code would have kept out of the zip may be secret.
                    excludes.add(".*");
                    note("files that '" + call.method() + "' chooses by code are left out");
                }
            }
            case "rename", "filter", "expand", "with" ->
                note("'" + call.method() + "' was not applied to the files of the zip");
            default -> {
                return UNKNOWN;
            }
        }
        return facade();
    }

    @Override
    boolean set(String property, Object value) {
        return true;
    }

    /** Where each file lies among the sources, by its path in the zip. What the build itself generates is left out. */
    Map<String, String> files(Path generated) {
        Map<String, String> files = new TreeMap<>();
        collect(generated, List.of(), files);
        return files;
    }

    private void collect(Path generated, List<ZipContents> outer, Map<String, String> files) {
        Path root = build.scripts().folder();
        List<ZipContents> blocks =
                Stream.concat(outer.stream(), Stream.of(this)).toList();
        String folder = blocks.stream()
                .map(block -> block.into)
                .filter(part -> !part.isEmpty())
                .collect(joining("/"));
        List<String> wanted =
                blocks.stream().flatMap(block -> block.includes.stream()).toList();
        List<String> unwanted = blocks.stream()
                .flatMap(block -> block.excludes.stream())
                .map(pattern -> pattern + "(/.*)?")
                .toList();
        for (Path from : sources) {
            if (from.startsWith(generated) || !from.startsWith(root) || !Files.exists(from)) {
                continue;
            }
            Map<String, Path> found = Files.isDirectory(from)
                    ? Ordered.mapValues(FolderListing.of(from, root), file -> ((FileContent.OnDisk) file).path())
                    : Map.of(from.getFileName().toString(), from);
            found.forEach((name, file) -> {
                String path = RelativePath.join(folder, name);
                if (RelativePath.isSafe(path)
                        && (wanted.isEmpty() || wanted.stream().anyMatch(name::matches))
                        && unwanted.stream().noneMatch(name::matches)) {
                    String other = files.putIfAbsent(path, RelativePath.between(root, file));
                    if (other != null && !other.equals(RelativePath.between(root, file))) {
                        build.note("the zips differ in " + path + "; the project has " + other);
                    }
                }
            });
        }
        inner.forEach(block -> block.collect(generated, blocks, files));
    }

    private ZipContents nested() {
        inner.add(new ZipContents(build));
        return inner.get(inner.size() - 1);
    }

    private void note(String text) {
        build.note(build.scripts().here().text() + ": " + text);
    }

    private static Stream<Object> texts(Call call) {
        return call.arguments().stream()
                .flatMap(item -> Call.items(item).stream())
                .filter(item -> item instanceof CharSequence || item instanceof File);
    }

    /** Gradle's patterns are Ant's. */
    private static String regex(String pattern) {
        return WILDCARD.matcher(pattern.replaceFirst("^/", "").replaceFirst("/$", "/**"))
                .results()
                .map(part -> switch (part.group()) {
                    case "**/" -> "(.*/)?";
                    case "/**" -> "(/.*)?";
                    case "**" -> ".*";
                    case "*" -> "[^/]*";
                    case "?" -> "[^/]";
                    default -> Pattern.quote(part.group());
                })
                .collect(joining());
    }
}
