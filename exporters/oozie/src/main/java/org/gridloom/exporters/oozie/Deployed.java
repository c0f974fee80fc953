package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridloom.exporters.api.Digests;
import org.gridloom.exporters.api.diff.DiffText;
import org.gridloom.exporters.api.diff.Differ;
import org.gridloom.exporters.api.diff.Snapshot;
import org.gridloom.exporters.api.rehearsal.Start;
import org.gridloom.exporters.oozie.rehearsal.OozieScheduler;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Sources;
import org.gridloom.model.run.Slice;

/** An upload's effective values among the entries of its {@link Manifest}, so that a later submit can say what it changes. */
final class Deployed {
    private static final String VALUE = "value|";
    private static final String SOURCE = "source|";
    private static final int MOST_SHOWN = 20;

    private Deployed() {}

    /**
     * Takes the part of a design that is uploaded. A definition may be a user's own, or be meant for another part, so
     * of the sources only checksums are kept.
     */
    static Map<String, String> entries(ResolvedProject uploaded) {
        Snapshot snapshot = snapshot(uploaded);
        Map<String, String> entries = new HashMap<>();
        snapshot.entries()
                .forEach((element, entry) -> entry.values()
                        .forEach((name, value) -> entries.put(
                                VALUE + String.join("\n", Words.of(element.noun()), element.name(), name), value)));
        snapshot.sources()
                .forEach(
                        (source, value) -> entries.put(SOURCE + source.table() + "\n" + source.key(), checksum(value)));
        return entries;
    }

    /** The sources are those of the later upload. */
    static List<String> changes(Manifest earlier, Manifest later, Sources sources) {
        Map<Sources.Source, String> values = sources.values();
        Snapshot before = read(earlier, values);
        Snapshot after = read(later, values);
        if (before.entries().isEmpty()) {
            return List.of("What is deployed did not record its values, so only its files are compared.");
        }
        List<String> workflows = after.entries().keySet().stream()
                .filter(own -> own.noun() == Snapshot.Noun.WORKFLOW)
                .map(own -> own.name() + "/")
                .toList();
        // A single run takes the place of nothing but its own workflow's last run.
        Snapshot replaced = !later.isFor(Manifest.Purpose.RUN)
                ? before
                : before.only((element, entry) -> after.entries().containsKey(element)
                        || (later.slice().equals(Slice.WHOLE)
                                && workflows.stream().anyMatch(element.name()::startsWith)));
        return DiffText.paragraphs(
                new Differ(OozieScheduler.inventory(), sources, replaced, after)
                        .diff("Against what is deployed", Differ.OTHER_EDITS),
                MOST_SHOWN);
    }

    /** Any value but the present one serves to find what a source reaches, and so does its checksum. */
    private static Snapshot read(Manifest manifest, Map<Sources.Source, String> present) {
        Map<Snapshot.Element, Snapshot.Entry> entries = new LinkedHashMap<>();
        Field.withPrefix(manifest.entries(), VALUE).forEach((key, value) -> {
            String[] parts = key.split("\n", 3);
            Words.parse(Snapshot.Noun.class, parts[0])
                    .filter(any -> parts.length == 3)
                    .ifPresent(noun -> entries.computeIfAbsent(
                                    new Snapshot.Element(noun, parts[1]),
                                    none -> new Snapshot.Entry(List.of(), new LinkedHashMap<>()))
                            .values()
                            .put(parts[2], value));
        });
        Map<Sources.Source, String> sources = new LinkedHashMap<>();
        Field.withPrefix(manifest.entries(), SOURCE).forEach((key, checksum) -> {
            Sources.Source source =
                    new Sources.Source(key.replaceFirst("(?s)\n.*", ""), key.substring(key.indexOf('\n') + 1));
            sources.put(
                    source,
                    Optional.ofNullable(present.get(source))
                            .filter(value -> checksum(value).equals(checksum))
                            .orElse(checksum));
        });
        return new Snapshot(entries, sources);
    }

    /** It is taken of the whole design, since an upload's part has steps added and converted. */
    private static Snapshot snapshot(ResolvedProject uploaded) {
        Set<Address> present = new HashSet<>();
        for (String root : uploaded.roots()) {
            for (ResolvedWorkflow workflow : uploaded.withChildren(root)) {
                present.add(workflow.address());
                workflow.steps().forEach(step -> present.add(step.address()));
            }
        }
        Start.allOf(uploaded).forEach(start -> present.add(Address.of(Address.Kind.SCHEDULE, start.schedule())));
        return OozieScheduler.inventory()
                .of(uploaded.sources().resolve())
                .only((element, entry) -> present.containsAll(entry.trail())
                        && (entry.trail().get(0).step().isEmpty()
                                || uploaded.roots().stream()
                                        .anyMatch(root -> element.name().startsWith(root + "/"))));
    }

    private static String checksum(String value) {
        return Digests.of(FileContent.of(value));
    }
}
