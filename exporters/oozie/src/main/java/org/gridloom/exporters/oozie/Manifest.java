package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Digests;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.run.Slice;

/** What an uploaded folder says about itself, so that its runs can be understood by whoever finds them later. */
public record Manifest(SortedMap<String, String> entries) {
    public static final String FILE = "gridloom.properties";
    public static final Manifest NONE = new Manifest(new TreeMap<>());

    /** Why a folder was uploaded. */
    public enum Purpose {
        RUN,
        SCHEDULE,
        BACKFILL
    }

    static Manifest of(Application application, Purpose purpose) {
        SortedMap<String, String> entries = new TreeMap<>(Map.of("purpose", Words.of(purpose)));
        application.workflows().forEach((id, workflow) -> {
            entries.put(key("workflow", workflow.path()), id);
            workflow.steps()
                    .forEach((node, step) -> entries.put(key("step", id, node), step.name() + "\n" + step.step()));
            workflow.children().forEach((node, child) -> entries.put(key("child", id, node), child));
        });
        application.tree().files().forEach((path, content) -> entries.put(key("file", path), Digests.of(content)));
        entries.putAll(Deployed.entries(application.design()));
        return new Manifest(entries);
    }

    public static Manifest read(InputStream in) throws IOException {
        Properties properties = new Properties();
        properties.load(in);
        SortedMap<String, String> entries = new TreeMap<>();
        properties.stringPropertyNames().forEach(name -> entries.put(name, properties.getProperty(name)));
        return new Manifest(entries);
    }

    String text() {
        return new PropertiesText().putAll(entries).text();
    }

    Manifest with(Coordinator coordinator, boolean isPlain) {
        return with(key("plain", coordinator.name()), Boolean.toString(isPlain))
                .with(key("schedule", coordinator.file()), coordinator.schedule())
                .with(key("timing", coordinator.name()), coordinator.timing());
    }

    Manifest with(Slice slice) {
        return with(
                "part",
                Stream.concat(
                                Stream.of(Words.of(slice.reach())),
                                slice.steps().stream().flatMap(step -> Stream.of(step.name(), step.step())))
                        .collect(joining("\n")));
    }

    public boolean isFor(Purpose purpose) {
        return Words.of(purpose).equals(entries.get("purpose"));
    }

    /** The id of the workflow that is started by a path within the folder. */
    public Optional<String> workflowAt(String path) {
        return find("workflow", path);
    }

    public Optional<String> scheduleAt(String file) {
        return find("schedule", file);
    }

    /** Whether a bundle's member runs its schedule without parameters of its own. */
    public boolean isPlain(String coordinator) {
        return find("plain", coordinator).equals(Optional.of("true"));
    }

    /** As in {@link Coordinator}. */
    public Optional<String> timingOf(String coordinator) {
        return find("timing", coordinator);
    }

    public Optional<Address> step(String workflow, String node) {
        return find("step", workflow, node)
                .map(both -> both.split("\n", 2))
                .map(both -> Address.step(both[0], both[1]));
    }

    public Optional<String> child(String workflow, String node) {
        return find("child", workflow, node);
    }

    public Slice slice() {
        String[] words = entries.getOrDefault("part", "").split("\n", -1);
        return Words.parse(Slice.Reach.class, words[0])
                .map(reach -> new Slice(
                        reach,
                        IntStream.range(0, words.length / 2)
                                .mapToObj(step -> Address.step(words[2 * step + 1], words[2 * step + 2]))
                                .collect(toSet())))
                .orElse(Slice.WHOLE);
    }

    /** What the design, of which this is the manifest, changes in an earlier folder: its values by cause, and then its files. */
    public List<String> changesSince(Manifest earlier, ResolvedProject design) {
        return Stream.concat(
                        Deployed.changes(earlier, this, design.sources()).stream(), filesChangedSince(earlier).stream())
                .toList();
    }

    private List<String> filesChangedSince(Manifest earlier) {
        Map<String, String> now = Field.withPrefix(entries, key("file", ""));
        Map<String, String> before = Field.withPrefix(earlier.entries, key("file", ""));
        Map<String, List<String>> changes = Stream.concat(now.keySet().stream(), before.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(now.get(path), before.get(path)))
                .collect(Collectors.groupingBy(
                        path -> !before.containsKey(path) ? "New" : now.containsKey(path) ? "Changed" : "Gone",
                        TreeMap::new,
                        Collectors.toList()));
        return changes.isEmpty()
                ? List.of("No file has changed.")
                : changes.entrySet().stream()
                        .map(change -> change.getKey() + ": " + Words.some(change.getValue(), 12))
                        .toList();
    }

    private Manifest with(String key, String value) {
        return new Manifest(new TreeMap<>(Ordered.with(entries, key, value)));
    }

    private Optional<String> find(String... parts) {
        return Optional.ofNullable(entries.get(key(parts)));
    }

    private static String key(String... parts) {
        return String.join("|", parts);
    }
}
