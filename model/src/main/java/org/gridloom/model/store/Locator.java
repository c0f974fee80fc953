package org.gridloom.model.store;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Location;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;

/** Finds the line of an element in a project's files.  */
public final class Locator {
    private final Path folder;
    private final Map<String, String> texts;
    private final Map<String, Yaml> parsed;

    Locator(Path folder, Map<String, String> texts, Map<String, Yaml> alreadyParsed) {
        this.parsed = new HashMap<>(alreadyParsed);
        this.folder = folder;
        this.texts = texts;
    }

    /** The line of the field or, if that is not written, of the nearest thing around it. */
    public Location locate(Address address) {
        List<String> keys = new ArrayList<>();
        String file = Part.PROJECT_FILE;
        if (address.kind() == Address.Kind.WORKFLOW) {
            file = Part.steps(Workflow.named(address.name())).path();
            keys.addAll(address.step().isEmpty() ? List.of() : List.of("steps", address.step()));
        } else if (address.kind() != Address.Kind.PROJECT) {
            keys.addAll(List.of(ProjectFormat.key(address.kind()), address.name()));
        }
        keys.addAll(address.field());
        Yaml value = parsed.computeIfAbsent(file, path -> YamlReader.read(path, texts.getOrDefault(path, "")));
        int line = 1;
        for (String key : keys) {
            if (!(value instanceof Yaml.Mapping mapping) || !mapping.entries().containsKey(key)) {
                break;
            }
            line = mapping.entries().get(key).line();
            value = mapping.entries().get(key).value();
        }
        return new Location(folder.resolve(file).toString(), line);
    }
}
