package org.gridloom.exporters.dsl.script;

import groovy.lang.Closure;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.TextFiles;

/** As much of Gradle's project as Hadoop DSL scripts rely on. */
final class GradleProject extends Element {
    /** Every build has these, so skipping them is not worth a note. */
    private static final Set<String> ROUTINE = Set.of(
            "plugins",
            "buildscript",
            "repositories",
            "dependencies",
            "configurations",
            "task",
            "tasks",
            "logger",
            "com",
            "org");

    private final Build build;
    private final Map<String, Object> properties = new HashMap<>();
    private final Element extra = new Element() {
        @Override
        Object call(Call call) {
            return switch (call.method()) {
                case "set" -> set(call.name(0), call.argument(1));
                case "get", "getAt" -> get(call.name(0));
                case "has" -> properties.containsKey(call.name(0));
                default -> UNKNOWN;
            };
        }

        @Override
        Object get(String property) {
            return properties.getOrDefault(property, UNKNOWN);
        }

        @Override
        boolean set(String property, Object value) {
            return GradleProject.this.set(property, value);
        }
    };

    GradleProject(Build build) {
        this.build = build;
        File folder = build.scripts().folder().toFile();
        properties.putAll(Map.of(
                "version",
                "unspecified",
                "group",
                "",
                "name",
                folder.getName(),
                "projectDir",
                folder,
                "rootDir",
                folder,
                "buildDir",
                new File(folder, "build"),
                "project",
                facade(),
                "rootProject",
                facade(),
                "ext",
                extra.facade(),
                "properties",
                properties));
        Path settings = folder.toPath().resolve("gradle.properties");
        if (Files.isRegularFile(settings)) {
            try {
                ResourceBundle values = new PropertyResourceBundle(new ByteArrayInputStream(
                        TextFiles.bytes("gradle.properties", new FileContent.OnDisk(settings))));
                values.keySet().forEach(key -> properties.put(key, values.getString(key)));
            } catch (IOException unreadable) {
                throw Failure.of("cannot read gradle.properties", unreadable);
            }
        }
    }

    @Override
    Object call(Call call) {
        Object result = build.global().call(call);
        if (!UNKNOWN.equals(result)) {
            return result;
        }
        if (properties.get(call.method()) instanceof Closure<?> function) {
            return function.call(call.arguments().toArray());
        }
        return switch (call.method()) {
            case "apply" -> apply(call);
            case "ext" -> build.configure(extra, call);
            case "allprojects", "afterEvaluate" -> {
                call.block().ifPresent(block -> block.call(facade()));
                yield facade();
            }
            case "hadoopDslBuild" -> build.configure(build.automatic(), call);
            case "hadoopZip" -> build.configure(build.zips(), call);
            case "file" -> build.file(call.argument(0)).toFile();
            case "files" ->
                call.arguments().stream()
                        .flatMap(item -> Call.items(item).stream())
                        .map(item -> build.file(item).toFile())
                        .toList();
            case "version", "group", "description" -> set(call.method(), call.argument(0));
            case "hasProperty" -> properties.containsKey(call.name(0));
            case "findProperty" -> properties.get(call.name(0));
            case "property", "getAt" -> get(call.name(0));
            default ->
                build.innermost()
                        .map(element -> element instanceof DslJob job ? job.keepUnknown(call) : UNKNOWN)
                        .orElseGet(() -> skip(call.method()));
        };
    }

    @Override
    Object get(String property) {
        if (properties.containsKey(property)) {
            return properties.get(property);
        }
        return switch (property) {
            case "hadoop" -> build.hadoop().facade();
            case "hadoopDslBuild" -> build.automatic().facade();
            case "hadoopZip" -> build.zips().facade();
            default ->
                build.innermost().isPresent()
                                && !property.matches("jar|shadowJar|tasks|configurations|sourceSets|gradle|logger")
                        ? UNKNOWN
                        : new Ignored(property).facade();
        };
    }

    @Override
    boolean set(String property, Object value) {
        properties.put(property, value);
        return true;
    }

    private Object apply(Call call) {
        Optional.ofNullable(call.named().get("from")).ifPresent(script -> {
            if (Call.name(script).matches("(?s)[a-z]+://.*")) {
                build.note(build.scripts().here().text() + ": the script " + script + " was not fetched");
            } else {
                build.apply(build.file(script));
            }
        });
        return facade();
    }

    private Object skip(String method) {
        if (!ROUTINE.contains(method)) {
            build.note(build.scripts().here().text() + ": '" + method
                    + "' is not part of the Hadoop DSL, and was skipped");
        }
        return new Ignored(method).facade();
    }
}
