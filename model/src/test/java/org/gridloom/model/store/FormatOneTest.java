package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every later release must open this project. Add to it when the format grows, and never change what it has. */
class FormatOneTest {
    static final Path FIXTURE = Path.of(System.getProperty("gridloom.home"), "model/src/test/resources/format-1");

    private static final String STRANGE = "nothing-like-any-word-of-the-format";

    private final Project project = ProjectFolder.open(FIXTURE).project();
    private final Set<String> inFormat = new TreeSet<>();
    private final Set<String> inFixture = new TreeSet<>();

    @Test
    void opensWhole(@TempDir Path copy) {
        ProjectFolder.create(copy, project);
        assertThat(Designs.contents(copy)).isEqualTo(Designs.contents(FIXTURE));
    }

    @Test
    void keepsItsMeaning() {
        assertThat(Designs.errors(project, "dev")).isEmpty();
        assertThat(Designs.job(Designs.resolve(project, "prod"), "daily", "load-no")
                        .properties())
                .containsEntry("mode", "010")
                .containsEntry("user.to.proxy", "etl")
                .containsEntry("java.class", "org.example.Load");
    }

    @Test
    void hasEveryKeyAndEveryChoiceOfTheFormat() {
        Map<String, String> texts = Designs.contents(FIXTURE);
        // Its many steps have no keys that the others lack.
        texts.computeIfPresent("workflows/job-types.yaml", (file, text) -> text.split("steps:", 2)[0]);
        Part.allOf(project)
                .forEach((file, part) -> survey(
                        YamlReader.read(file, texts.getOrDefault(file, "")),
                        file.replaceFirst("/.*", ""),
                        changed -> part.read(file, changed)));
        assertThat(inFormat).contains("gridloom.yaml schedules oozie inputs first", "workflows steps start: never");
        inFormat.removeAll(inFixture);
        assertThat(inFormat).as("what the fixture lacks").isEmpty();
    }

    @Test
    void hasEveryFieldOfEveryJobType() {
        Workflow types = project.workflows().get("job-types");
        assertThat(types.steps().names()).containsExactlyInAnyOrderElementsOf(Catalogue.BUILT_IN.keys());
        for (JobType type : Catalogue.BUILT_IN.types()) {
            Job job = (Job) types.steps().get(type.key()).action();
            assertThat(job.fields().keySet())
                    .containsExactlyInAnyOrderElementsOf(
                            type.fields().stream().map(Field::key).toList());
            assertThat(type.fields())
                    .allMatch(field -> field.accepts(job.fields().get(field.key())));
        }
    }

    /** Learns what the format takes at each place from how the reader refuses a strange word there. */
    private void survey(Yaml value, String place, Consumer<Yaml> reader) {
        if (value instanceof Yaml.Scalar scalar) {
            inFixture.add(place + ": " + scalar.text());
            // The first choice is the default, which is never written.
            offered("write one of ", SectionBuilder.scalar(STRANGE), reader)
                    .ifPresent(words -> words.stream().skip(1).forEach(word -> inFormat.add(place + ": " + word)));
        } else if (value instanceof Yaml.Mapping mapping) {
            Optional<List<String>> keys =
                    offered("the keys here are ", with(mapping, STRANGE).apply(Yaml.Mapping.EMPTY), reader);
            keys.ifPresent(known -> known.forEach(key -> inFormat.add(place + " " + key)));
            mapping.entries().forEach((key, entry) -> {
                String inner = keys.isPresent() ? place + " " + key : place;
                inFixture.add(inner);
                survey(
                        entry.value(),
                        inner,
                        changed -> reader.accept(with(mapping, key).apply(changed)));
            });
        }
    }

    private static Optional<List<String>> offered(String lead, Yaml strange, Consumer<Yaml> reader) {
        try {
            reader.accept(strange);
            return Optional.empty();
        } catch (Failure refused) {
            return Optional.of(refused.getMessage().split(lead, 2))
                    .filter(halves -> halves.length == 2)
                    .map(halves -> List.of(halves[1].split(", ")));
        }
    }

    private static UnaryOperator<Yaml> with(Yaml.Mapping mapping, String key) {
        return value -> {
            Map<String, Yaml.Entry> entries = new LinkedHashMap<>(mapping.entries());
            entries.putAll(new SectionBuilder().always(key, value).build().entries());
            return new Yaml.Mapping(entries, true, List.of(), 0);
        };
    }
}
