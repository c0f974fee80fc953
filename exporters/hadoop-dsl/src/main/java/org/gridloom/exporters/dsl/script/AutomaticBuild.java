package org.gridloom.exporters.dsl.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code hadoopDslBuild}: applies one definitions file, which stands for a grid, and then every workflow script. */
final class AutomaticBuild extends Element {
    private final Build build;
    private final Map<String, Object> settings = new HashMap<>(Map.of(
            "definitions", "src/main/definitions", "profiles", "src/main/profiles", "workflows", "src/main/gradle"));
    private final List<String> grids = new ArrayList<>();
    private boolean done;

    AutomaticBuild(Build build) {
        this.build = build;
    }

    List<String> grids() {
        return List.copyOf(grids);
    }

    boolean isPossible() {
        return !done && !scriptsIn("workflows", "workflowFiles").isEmpty();
    }

    @Override
    Object call(Call call) {
        if (call.method().equals("autoSetup")) {
            setUp();
            return facade();
        }
        return call.method().matches("definitions|profiles|workflows|showSetup|profileName|skipProfile|\\w+Files")
                ? set(call.method(), call.argument(0))
                : UNKNOWN;
    }

    @Override
    boolean set(String property, Object value) {
        settings.put(property, value);
        return true;
    }

    void setUp() {
        done = true;
        List<Path> definitions = scriptsIn("definitions", "definitionFiles");
        definitions.forEach(file -> grids.add(Build.stem(file)));
        build.clear();
        definitions.stream()
                .filter(file -> build.grid().isEmpty() || Build.stem(file).equals(build.grid()))
                .findFirst()
                .ifPresent(build::apply);
        build.definitions().takeCurrentSetAsTheGrids();
        if (settings.get("profiles") != null) {
            Map<String, Object> profile = new HashMap<>(settings);
            profile.put("profilePath", settings.get("profiles"));
            build.applyUserProfile(profile);
        }
        Stream.concat(listed("firstWorkflowFiles").stream(), scriptsIn("workflows", "workflowFiles").stream())
                .distinct()
                .forEach(build::apply);
    }

    private List<Path> scriptsIn(String folderSetting, String filesSetting) {
        return settings.get(filesSetting) == null
                ? Build.scriptsIn(build.file(settings.get(folderSetting)))
                : listed(filesSetting);
    }

    private List<Path> listed(String setting) {
        return Call.items(Objects.requireNonNullElse(settings.get(setting), List.of())).stream()
                .map(build::file)
                .toList();
    }
}
