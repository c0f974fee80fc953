package org.gridloom.app.operations;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.diff.Change;
import org.gridloom.exporters.api.diff.Diff;
import org.gridloom.exporters.api.diff.Snapshot;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

/** Holds the diff against what the export to Azkaban writes, for seeded designs and edits. */
class DiffPropertyTest {
    private static final int DESIGNS = 200;
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(p\\d)}");

    /** Writes a design from numbered choices, so that making one of them anew is an edit, at any place. */
    private static final class Writer {
        private final long seed;
        private final Set<String> redrawn;
        private final List<String> places = new ArrayList<>();

        Writer(long seed, Set<String> redrawn) {
            this.seed = seed;
            this.redrawn = redrawn;
        }

        String pick(String place, String... options) {
            places.add(place);
            int first = new SplittableRandom(seed * 1_000_003 + place.hashCode()).nextInt(options.length);
            return options[(first + (redrawn.contains(place) ? 1 : 0)) % options.length];
        }

        String value(String place) {
            return "'" + pick(place, "a", "${def:d0}", "b", "x/${def:d1}", "${def:d2}", "${p0}", "c", "${p1}/y") + "'";
        }

        String table(String place, String prefix, Function<String, String> value) {
            return IntStream.range(0, 3)
                    .mapToObj(key -> prefix + key)
                    .filter(key -> pick(place + " has " + key, "y", "n").equals("y"))
                    .map(key -> key + ": " + value.apply(place + " " + key))
                    .collect(joining(", ", "{", "}"));
        }

        String properties(String place) {
            return "properties: " + table(place, "k", this::value);
        }

        String definitions(String set) {
            return "  " + set + ": {values: "
                    + table(
                            set,
                            "d",
                            place -> place.endsWith("d2")
                                    ? pick(place, "'${def:d0}z'", "u")
                                    : pick(place, "u", "v", "w"))
                    + "}\n";
        }

        String job(String place, String after) {
            String template = pick(place + " template", "", "template: t0, ", "template: t1, ");
            return "{" + template + after + pick(place + " set", "", "property-set: s0, ", "property-set: s1, ")
                    + pick(place + " grids", "", "", "", "only-on: [prod], ", "disabled: true, ") + properties(place)
                    + (template.isEmpty()
                            ? ", type: command, with: {commands: " + value(place + " command") + "}}"
                            : "}");
        }

        Project project() {
            String settings = "grids: {dev: {}, prod: {}}\ndefinition-sets:\n  default: {values: {d0: "
                    + pick("default d0", "u", "v") + ", d1: v, d2: w}}\n"
                    + definitions("dev") + definitions("prod") + definitions("bound")
                    + "property-sets:\n  s0: {" + properties("s0") + "}\n  s1: {" + pick("s1 base", "", "base: s0, ")
                    + properties("s1") + "}\n"
                    + "templates:\n  t0: {type: command, with: {commands: " + value("t0 command") + "}, "
                    + properties("t0") + "}\n  t1: {template: t0, " + properties("t1") + "}\n";
            String main = "parameters: {p0: " + pick("p0", "m", "n") + ", p1: " + pick("p1", "m", "'${def:d1}'") + "}\n"
                    + properties("main") + "\nsteps:\n"
                    + IntStream.range(0, 5)
                            .mapToObj(step -> "  j" + step + ": "
                                    + job(
                                            "j" + step,
                                            step == 0
                                                    ? ""
                                                    : pick("after " + step, "", "after: [j" + (step - 1) + "], "))
                                    + "\n")
                            .collect(joining())
                    + "  one: {workflow: inner" + pick("binding", "", ", definition-set: bound") + "}\n"
                    + "  two: {workflow: inner, parameters: {p0: " + pick("passed", "m", "o") + "}, overrides: {a: {"
                    + properties("override") + "}}}\n";
            return Designs.project(
                    settings, "main", main, "inner", "steps:\n  a: " + job("a", "") + "\n  b: {template: t1}\n");
        }
    }

    @Test
    void namesExactlyTheJobsWhoseExportedValuesDiffer() throws IOException {
        int withChanges = 0;
        for (int seed = 0; seed < DESIGNS; seed++) {
            Random random = new Random(seed);
            Writer writer = new Writer(seed, Set.of());
            Project before = writer.project();
            Set<String> edits = random.ints(random.nextInt(5), 0, writer.places.size())
                    .mapToObj(writer.places::get)
                    .collect(toSet());
            Project after = new Writer(seed, edits)
                    .project()
                    .updateWorkflow(
                            "main",
                            main -> main.withPositions(main.positions().plus(NodeId.step("j0"), new Point(5, 7))));
            GridChoice earlier = GridChoice.of(random.nextInt(3) == 0 ? "dev" : "prod");
            Map<String, Map<String, String>> old = exported(before, earlier);
            Map<String, Map<String, String>> now = exported(after, GridChoice.of("prod"));
            Set<String> differing = Stream.concat(old.keySet().stream(), now.keySet().stream())
                    .filter(job -> !Objects.equals(old.get(job), now.get(job)))
                    .collect(toSet());

            Diff diff = Comparison.of(
                            new Comparison.Side("", before, earlier),
                            new Comparison.Side("", after, GridChoice.of("prod")))
                    .diff();

            List<Change> jobs = diff.changes()
                    .filter(change -> change.element().noun() == Snapshot.Noun.JOB)
                    .toList();
            assertThat(jobs.stream().map(change -> change.element().name()).collect(toSet()))
                    .as("seed %d, %s", seed, edits)
                    .isEqualTo(differing);
            for (Change change : jobs) {
                for (Change.Value value : change.values().stream()
                        .filter(own -> !own.name().startsWith("("))
                        .toList()) {
                    assertThat(value.before())
                            .isEqualTo(
                                    Optional.ofNullable(old.get(change.element().name()))
                                            .map(job -> job.get(value.name())));
                    assertThat(value.after())
                            .isEqualTo(Optional.ofNullable(
                                    now.get(change.element().name()).get(value.name())));
                }
            }
            withChanges += differing.isEmpty() ? 0 : 1;
        }
        assertThat(withChanges).isBetween(DESIGNS / 2, DESIGNS * 9 / 10);
    }

    /** Each job's file over the property files around it, with the parameters filled in as Azkaban would. */
    private static Map<String, Map<String, String>> exported(Project project, GridChoice choice) throws IOException {
        Checked checked = Checked.of(project, choice, Optional.of(ExportFormat.AZKABAN));
        FileTree tree = checked.files().orElseThrow(() -> new AssertionError(checked.problems()));
        Map<String, Map<String, String>> jobs = new HashMap<>();
        for (String file : tree.files().keySet().stream()
                .filter(path -> path.endsWith(".job"))
                .toList()) {
            Properties all = new Properties();
            for (String around : tree.files().keySet().stream()
                    .filter(path -> path.endsWith(".properties")
                            && file.startsWith(path.substring(0, path.lastIndexOf('/') + 1)))
                    .sorted(Comparator.comparingInt(path -> path.lastIndexOf('/')))
                    .toList()) {
                all.load(new StringReader(tree.text(around)));
            }
            all.load(new StringReader(tree.text(file)));
            if (!all.getProperty("type").equals("noop")) {
                jobs.put(
                        RelativePath.fileName(file).replace(".job", "").replace('_', '/'),
                        all.stringPropertyNames().stream()
                                .filter(name -> !name.matches("p\\d"))
                                .collect(Collectors.toMap(
                                        name -> name,
                                        name -> VARIABLE.matcher(all.getProperty(name))
                                                .replaceAll(variable -> all.getProperty(variable.group(1))))));
            }
        }
        return jobs;
    }
}
