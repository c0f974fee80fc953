package org.gridloom.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;

/** What the Hadoop DSL's checker misses. Its own rules are held by the conformance cases. */
class CheckerTest {
    private static final String JOB = "type: command, with: {commands: run}";

    private static List<String> check(String... namesAndWorkflows) {
        for (int index = 1; index < namesAndWorkflows.length; index += 2) {
            namesAndWorkflows[index] = namesAndWorkflows[index].replace("JOB", JOB);
        }
        return Designs.problems(Designs.project("", namesAndWorkflows), "");
    }

    @Test
    void findsARaceWithAWriterInAChild() {
        String child = "steps: {write: {JOB, writes-paths: {out: /data/a}}}";
        assertThat(check(
                        "w",
                        "steps: {load: {workflow: w/load}, read: {JOB, reads-paths: {in: /data/a}}}",
                        "w/load",
                        child))
                .singleElement()
                .asString()
                .startsWith("warning step w/read [reads-paths, in]: race:")
                .contains("w/load/write");
        assertThat(check(
                        "w",
                        "steps: {load: {workflow: w/load}, read: {JOB, after: load, reads-paths: {in: /data/a}}}",
                        "w/load",
                        child))
                .isEmpty();
    }

    @Test
    void findsRacesOnNestedPathsAndNotOnLookalikes() {
        assertThat(check("w", """
        steps:
          write: {JOB, writes-paths: {out: /data/a/}}
          inside: {JOB, reads-paths: {in: /data/a/part}}
          around: {JOB, reads-paths: {in: /data}}
          beside: {JOB, reads-paths: {in: /data/ab}}
        """))
                .satisfiesExactlyInAnyOrder(
                        race -> assertThat(race).contains("w/inside"),
                        race -> assertThat(race).contains("w/around"));
    }

    @Test
    void findsTwoUnorderedWriters() {
        assertThat(check("w", "steps: {a: {JOB, writes-paths: {out: /x}}, b: {JOB, writes-paths: {out: /x}}}"))
                .singleElement()
                .asString()
                .contains("race: it writes /x");
    }

    @Property(seed = "8", tries = 40)
    void racesAreJustTheReadsWhoseWriterIsNoAncestor(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow graph = RandomDesigns.dependencies(random, 2 + random.nextInt(200));
        Map<String, String> writers = new HashMap<>();
        graph.steps()
                .forEach(step -> writers.put(
                        step.name(), "s" + random.nextInt(graph.steps().size())));
        Workflow workflow = graph.withSteps(graph.steps()
                .map(step -> step.withAction(((Job) step.action())
                        .withWrites(Map.of("out", "/" + step.name()))
                        .withReads(Map.of("in", "/" + writers.get(step.name()))))));

        List<String> found = Designs.problems(Project.named("p").withWorkflow(workflow), "").stream()
                .filter(problem -> problem.contains("race:"))
                .map(problem -> problem.replaceFirst("warning step random/(\\w+) .*", "$1"))
                .toList();

        assertThat(found)
                .containsExactlyInAnyOrderElementsOf(graph.steps().names().stream()
                        .filter(reader -> !Dependencies.withAncestors(
                                        List.of(reader),
                                        name -> graph.steps().get(name).links().stream()
                                                .map(Link::from)
                                                .toList())
                                .contains(writers.get(reader)))
                        .toList());
    }

    @Test
    void checksNamesInsideNamespacesOnlyUnderTheDslsNaming() {
        assertThat(check("north/bad_flow", "steps: {a b: {JOB}}"))
                .hasSize(2)
                .allMatch(problem -> problem.startsWith("error") && problem.contains("not allowed"));
        assertThat(check("north/bad_flow", "naming: as-written\nsteps: {a_b: {JOB}}"))
                .isEmpty();
    }

    @Test
    void refusesAJobWithoutATypeEvenIfOthersDependOnIt() {
        assertThat(check("w", "steps: {a: {note: empty}, b: {JOB, after: a}}"))
                .singleElement()
                .asString()
                .startsWith("error step w/a [type]: the job has no type");
    }

    @Test
    void teradataLoadHidesNoOtherError() {
        assertThat(check("w", "steps: {a: {type: hive}, b: {type: hdfs-to-teradata, with: {source-path: /in}}}"))
                .anyMatch(problem -> problem.startsWith("error step w/a [with, script]: required"))
                .anyMatch(problem -> problem.startsWith("error step w/b") && problem.contains("required"))
                .noneMatch(problem -> problem.contains("has no field"));
    }

    @Test
    void findsUndefinedAndCircularVariablesAndShellSyntaxInOnePass() {
        assertThat(check("w", """
        parameters: {known: 1}
        steps:
          a: {type: command, with: {commands: 'run ${known} ${missing} ${azkaban.flow.execid}'}}
          b: {JOB, properties: {x: '${y}', y: '${x}'}}
          c: {type: command, with: {commands: 'sort in | uniq'}}
          d: {type: command, with: {commands: "sh -c 'sort in | uniq'"}}
        """))
                .satisfiesExactlyInAnyOrder(
                        problem -> assertThat(problem)
                                .startsWith("warning step w/a [with, commands]: ${missing} has no value"),
                        problem -> assertThat(problem)
                                .startsWith("error step w/b [properties, ")
                                .contains("without end"),
                        problem -> assertThat(problem)
                                .startsWith("warning step w/c [with, commands]: no shell runs the command"));
    }
}
