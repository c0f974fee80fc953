package org.gridloom.model.resolve;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class ResolverTest {
    private static final String GRIDS = """
            grids: {dev: , prod: }
            definition-sets:
              default: {values: {root: /tmp, data: '${def:root}/data'}}
              prod: {values: {root: /live, queue: big}}
              partner: {base: default, values: {queue: theirs}}
            """;

    private static String command(ResolvedProject design, String workflow, String step) {
        return Designs.job(design, workflow, step).text(Fields.COMMAND_LINES);
    }

    @Test
    void gridBeatsDefaultsAndOverridesBeatBoth() {
        Project project = Designs.project(
                GRIDS, "w", "steps: {a: {type: command, with: {commands: 'ls ${def:data} $${def:data} ${HOME}'}}}");
        assertThat(command(Designs.resolve(project, "dev"), "w", "a")).isEqualTo("ls /tmp/data $${def:data} ${HOME}");
        assertThat(command(Designs.resolve(project, "prod"), "w", "a")).startsWith("ls /live/data ");
        assertThat(command(
                        Resolver.resolve(project, new GridChoice("prod", "", Map.of("root", "/mine")), new Problems()),
                        "w",
                        "a"))
                .startsWith("ls /mine/data ");
    }

    @Test
    void setBoundByAChildBeatsTheGridOnlyWhereItDefinesSomething() {
        ResolvedProject design = Designs.resolve(
                Designs.project(
                        GRIDS,
                        "w",
                        "steps: {ours: {workflow: load}, again: {workflow: load}, theirs: {workflow: load, definition-set: partner}}",
                        "load",
                        "steps: {a: {type: command, with: {commands: 'run ${def:root} ${def:queue}'}}}"),
                "prod");
        assertThat(design.roots()).containsExactly("w");
        assertThat(design.workflows()).containsOnlyKeys("w", "load", "load-theirs");
        assertThat(command(design, "load", "a")).isEqualTo("run /live big");
        assertThat(command(design, "load-theirs", "a")).isEqualTo("run /live theirs");
    }

    @Test
    void eachPlatformInheritsOnlyItsGroupsOfProperties() {
        ResolvedProject design = Designs.resolve(Designs.project("""
                property-sets:
                  base: {properties: {retries: 1, owner: etl}, jvm-properties: {level: warn, title: two words}, hadoop-properties: {q: low}}
                  heavy: {base: base, properties: {retries: 3}, jvm-properties: {level: info}}
                """, "w", """
                steps:
                  shell: {type: command, property-set: heavy, with: {commands: ls}}
                  pig: {type: pig, property-set: heavy, with: {script: /a.pig, retries: 0}, jvm-properties: {own: x}, writes-paths: {out: /o}}
                """), "");
        assertThat(Designs.job(design, "w", "shell").properties())
                .isEqualTo(Map.of("retries", "3", "owner", "etl", "command", "ls"));
        assertThat(Designs.job(design, "w", "pig").properties())
                .isEqualTo(Map.of(
                        "retries",
                        "0",
                        "owner",
                        "etl",
                        "pig.script",
                        "/a.pig",
                        "hadoop-inject.q",
                        "low",
                        "jvm.args",
                        "-Down=x -Dlevel=info \"-Dtitle=two words\"",
                        "out",
                        "/o",
                        "param.out",
                        "/o"));
    }

    @Test
    void overridesBeatTheJobWhichBeatsItsTemplate() {
        ResolvedProject design = Designs.resolve(
                Designs.project(
                        "templates: {t: {type: command, with: {commands: [one, two], retries: 2}, properties: {a: t, b: t}}}",
                        "w",
                        "steps: {mid: {workflow: w/mid, overrides: {inner/job: {properties: {b: override}}}}}",
                        "w/mid",
                        "steps: {inner: {workflow: inner}}",
                        "inner",
                        "steps: {job: {template: t, with: {commands: only}, properties: {a: job, b: job}}}"),
                "");
        assertThat(Designs.job(design, "inner", "job").properties())
                .isEqualTo(Map.of("command", "only", "retries", "2", "a", "job", "b", "override"));
    }

    @Test
    void viewOrdersItsWriterBeforeItsReaderButNotBeforeAReaderOfYesterday() {
        ResolvedProject design =
                Designs.resolve(Designs.project("views: {totals: {location: '/t/${run:date}/'}}", "w", """
                steps:
                  report: {type: command, reads: totals, with: {commands: 'cat ${view:totals}'}}
                  add: {type: command, reads: totals@-2..-1, writes: totals, with: {commands: 'add ${view:totals@-2..-1}'}}
                """), "");
        assertThat(design.workflow("w").steps())
                .extracting(ResolvedStep::name)
                .containsExactly("add", "mark-totals-done", "report");
        assertThat(Designs.step(design, "w", "report").links())
                .containsExactly(Link.of("add", Link.Kind.ORDER), Link.of("mark-totals-done", Link.Kind.ORDER));
        assertThat(command(design, "w", "add")).isEqualTo("add /t/${run:date-2d},/t/${run:date-1d}");
        assertThat(Designs.step(design, "w", "mark-totals-done").work())
                .isEqualTo(new Work.MarkDone(List.of("/t/${run:date}/_SUCCESS")));
        assertThat(design.awaitedBy("w")).containsExactly(new ViewUse("totals", -2, -1));
    }

    @Test
    void absentStepsPassTheirLinksThroughAndUnstartedOnesTakeTheirFollowersAlong() {
        Project project = Designs.project(GRIDS, "w", """
                steps:
                  a: {type: no-op}
                  live-only: {type: command, after: a, only-on: prod, with: {commands: 'run ${def:queue}'}}
                  off: {type: command, after: live-only, disabled: yes}
                  z: {type: no-op, after: off}
                  draft: {type: no-op, start: never}
                  after-draft: {type: no-op, after: draft}
                """);
        assertThat(Designs.resolve(project, "dev").workflow("w").steps())
                .extracting(ResolvedStep::name, ResolvedStep::sources)
                .containsExactly(tuple("a", List.of()), tuple("z", List.of("a")));
        assertThat(Designs.step(Designs.resolve(project, "prod"), "w", "z").sources())
                .containsExactly("live-only");
    }

    @Test
    void reportsEveryProblemInOnePass() {
        assertThat(Designs.errors(Designs.project(GRIDS + """
                property-sets: {loop: {base: loop}}
                schedules: {nightly: {workflow: w, every: often, start: 2027-02-30}}
                """, "w", """
                steps:
                  a: {type: no-op, after: c}
                  b: {type: no-op, after: a}
                  c: {type: no-op, after: b}
                  load: {type: pig, after: lod, reads: nowhere, with: {scrpit: x}}
                  bad_name: {type: command, with: {commands: '${def:queue} ${run:today}'}}
                  again: {workflow: w}
                """), "dev"))
                .containsExactlyInAnyOrder(
                        "property set loop: it inherits from itself: loop > loop; remove one of these bases",
                        "workflow w: it runs itself: w > w; remove one of these child steps",
                        "step w/load: there is no step 'lod'; did you mean 'load'?",
                        "step w/load: there is no view 'nowhere'; add it, or remove the reference",
                        "step w/load: a job of type 'pig' has no field 'scrpit'; did you mean 'script'?",
                        "step w/load: required field 'script' is empty; fill it in",
                        "step w/bad_name: its name is not allowed; use only letters, digits and -",
                        "step w/bad_name: ${def:queue} is not defined on grid dev; add it to the definitions",
                        "step w/bad_name: ${run:today} is not understood; write it like ${run:date}, ${run:date-1d} or ${run:date:yyyy/MM/dd}",
                        "step w/a: steps wait for each other: a > b > c > a; remove one of these links, or read an earlier instance of the view between them",
                        "schedule nightly: '2027-02-30' is not understood; write a time like 2027-01-31 02:00",
                        "schedule nightly: 'often' is not understood; write a frequency like 1 day or 15 minutes");
    }

    @Test
    void refusesDefinitionsThatLoopOrExplode() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(level -> "d" + level + ": '${def:d" + (level + 1) + "}${def:d" + (level + 1) + "}'")
                .collect(joining(", "));
        assertThat(Designs.errors(
                        Designs.project(
                                "definition-sets: {default: {values: {a: '${def:b}', b: '${def:a}', d40: x, " + doubling
                                        + "}}}",
                                "w",
                                "steps: {j: {type: command, with: {commands: ['${def:a}', '${def:d0}']}}}"),
                        ""))
                .anyMatch(error -> error.contains("a > b > a"))
                .anyMatch(error -> error.contains("grows past"));
    }

    @Test
    void refusesChildrenThatMultiplyPastTheLimit() {
        String[] workflows = IntStream.range(0, 30)
                .boxed()
                .flatMap(level -> Stream.of(
                        "w" + level,
                        level == 29
                                ? "steps: {a: {type: no-op}}"
                                : "steps: {a: {workflow: w%1$d}, b: {workflow: w%1$d}}".formatted(level + 1)))
                .toArray(String[]::new);
        assertThat(Designs.errors(Designs.project("", workflows), ""))
                .singleElement()
                .asString()
                .contains("more than 100000 steps");
    }

    @Test
    void resolvesALongChainWithoutRecursing() {
        List<Step> chain = IntStream.range(0, 20_000)
                .mapToObj(index ->
                        Step.of("s" + index, Job.ofType("no-op")).withLink(Link.after("s" + (index + 1) % 20_000)))
                .toList();
        assertThat(Designs.errors(
                        Project.named("p").withWorkflow(Workflow.named("w").withSteps(ByName.of(chain))), ""))
                .singleElement()
                .asString()
                .contains("wait for each other");
    }
}
