package org.gridloom.model.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class ReuseTest {
    private static final String ECHO =
            "steps: {a: {type: command, with: {commands: 'echo a'}}, b: {type: command, after: a, with: {commands: 'echo ${def:x}'}}}";

    private static Map<String, List<String>> links(ResolvedWorkflow workflow) {
        return workflow.steps().stream().collect(Collectors.toMap(ResolvedStep::name, ResolvedStep::sources));
    }

    private static ResolvedWorkflow child(ResolvedProject design, ResolvedWorkflow parent, String step) {
        return design.workflow(
                ((Work.Child) Designs.step(design, parent.id(), step).work()).workflow());
    }

    @Test
    void repeatsPairUpByVariableAndFanIn() {
        Project project = Designs.project(
                "grids: {small: {}, none: {}}\ndefinition-sets: {default: {values: {lands: [de, fr]}}, small: {values: {lands: de}}, none: {values: {lands: ''}}}",
                "w",
                """
        steps:
          start: {type: command, with: {commands: start}}
          load: {type: command, after: start, for-each: land, in: '${def:lands}', with: {commands: 'load ${def:land}'}}
          sum: {type: command, after: load, for-each: land, in: '${def:lands}', with: {commands: sum}}
          report: {type: command, after: sum, with: {commands: report}}
        """);
        ResolvedProject design = Designs.resolve(project, "");

        assertThat(links(design.workflow("w")))
                .contains(entry("sum-fr", List.of("load-fr")), entry("report", List.of("sum-de", "sum-fr")));
        assertThat(Designs.job(design, "w", "load-fr").properties()).containsEntry("command", "load fr");
        assertThat(links(Designs.resolve(project, "small").workflow("w")))
                .containsOnlyKeys("start", "load-de", "sum-de", "report");
        assertThat(links(Designs.resolve(project, "none").workflow("w")))
                .containsOnly(entry("start", List.of()), entry("report", List.of("start")));
    }

    @Test
    void profileBeatsTheGridAndSetBeatsTheProfile() {
        Project project = Designs.project(
                "grids: {g: {}}\ndefinition-sets: {g: {values: {x: grid}}}\nprofiles: {mine: {values: {x: profile}}}",
                "w",
                ECHO);
        Function<GridChoice, String> command =
                choice -> Designs.job(Resolver.resolve(project, choice, new Problems()), "w", "b")
                        .properties()
                        .get("command");

        assertThat(command.apply(GridChoice.of("g"))).isEqualTo("echo grid");
        assertThat(command.apply(new GridChoice("g", "mine", Map.of()))).isEqualTo("echo profile");
        assertThat(command.apply(new GridChoice("g", "mine", Map.of("x", "set"))))
                .isEqualTo("echo set");
    }

    @Test
    void stepDependsOnADefinition() {
        Project project = Designs.project(
                "grids: {north: {}, odd: {}}\ndefinition-sets: {default: {values: {site: south, go: 'no'}}, north: {values: {site: north, go: 'yes'}}, odd: {values: {go: maybe}}}",
                "w",
                """
        steps:
          a: {type: command, only-if: '${def:site} == north', with: {commands: a}}
          b: {type: command, only-if: 'not ${def:go}', with: {commands: b}}
        """);

        assertThat(links(Designs.resolve(project, "").workflow("w"))).containsOnlyKeys("b");
        assertThat(links(Designs.resolve(project, "north").workflow("w"))).containsOnlyKeys("a");
        assertThat(Designs.errors(project, "odd"))
                .singleElement()
                .asString()
                .contains("w/b: 'not maybe' is neither true nor false");
    }

    @Test
    void copyOfANamespaceOverridesAtAnyDepthAndLeavesTheOriginal() {
        ResolvedProject design = Designs.resolve(
                Designs.project(
                        """
        definition-sets: {default: {values: {x: one}}, other: {values: {x: two}}}
        copies:
          south:
            of: north
            definition-set: other
            overrides:
              daily/inner/a: {with: {commands: changed}}
              daily/inner/b: {after: []}
        """, "north/daily", "steps: {inner: {workflow: north/daily/inner}}", "north/daily/inner", ECHO),
                "");
        ResolvedWorkflow copied = child(design, design.workflow("south/daily"), "inner");
        ResolvedWorkflow original = child(design, design.workflow("north/daily"), "inner");

        assertThat(design.roots()).containsExactly("north/daily", "south/daily");
        assertThat(links(copied)).containsEntry("b", List.of());
        assertThat(Designs.job(design, copied.id(), "a").properties()).containsEntry("command", "changed");
        assertThat(Designs.job(design, copied.id(), "b").properties()).containsEntry("command", "echo two");
        assertThat(links(original)).containsEntry("b", List.of("a"));
        assertThat(Designs.job(design, original.id(), "a").properties()).containsEntry("command", "echo a");
    }

    @Test
    void overrideOfAnUnknownStepIsAnError() {
        assertThat(Designs.errors(
                        Designs.project(
                                "definition-sets: {default: {values: {x: one}}}",
                                "w",
                                "steps: {use: {workflow: part, overrides: {c: {disabled: true}}}}",
                                "part",
                                ECHO),
                        ""))
                .singleElement()
                .asString()
                .contains("w/use", "'c'");
    }

    @Test
    void nearestPropertySetHidesAnOuterOne() {
        ResolvedProject design = Designs.resolve(
                Designs.project(
                        "property-sets: {common: {properties: {k: outer}}, north/common: {properties: {k: inner}}}",
                        "north/w",
                        """
        steps:
          near: {type: command, property-set: common, with: {commands: a}}
          far: {type: command, property-set: /common, with: {commands: a}}
        """),
                "");

        assertThat(Designs.job(design, "north/w", "near").properties()).containsEntry("k", "inner");
        assertThat(Designs.job(design, "north/w", "far").properties()).containsEntry("k", "outer");
    }

    @Test
    void declaredTypeGivesPropertiesAndChecks() {
        String types =
                "job-types: {mail: {azkaban-type: teamMail, fields: {to: {property: mail.to, required: true}, tries: {rule: positive}}}}";
        ResolvedJob job = Designs.job(
                Designs.resolve(Designs.project(types, "w", "steps: {a: {type: mail, with: {to: ops}}}"), ""),
                "w",
                "a");

        assertThat(job.type().schedulerType()).isEqualTo("teamMail");
        assertThat(job.properties()).containsOnly(entry("mail.to", "ops"));
        assertThat(Designs.errors(Designs.project(types, "w", "steps: {a: {type: mail, with: {tries: 0}}}"), ""))
                .satisfiesExactly(
                        error -> assertThat(error).contains("required field 'to'"),
                        error -> assertThat(error).contains("'tries' cannot be '0'"));
    }
}
