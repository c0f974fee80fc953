package org.gridloom.model.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.Map;
import java.util.Set;
import org.gridloom.model.design.Project;
import org.gridloom.model.run.Interpreter.Outcome;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    private static Interpreter.Run run(String steps, Map<String, String> cases, String... failing) {
        Project project = Designs.project(
                "", "w", "steps:\n" + steps.replace("job", "type: no-op").indent(2));
        return Interpreter.run(
                Designs.resolve(project, "").workflow("w"), new Interpreter.Scenario(Set.of(failing), cases));
    }

    @Test
    void branchesMergeAfterADecision() {
        Interpreter.Run run = run("""
                d: {decision: {big: x}}
                left: {job, after-case: {d: big}}
                right: {job, after-case: {d: otherwise}}
                merge: {job, after: [left, right]}
                """, Map.of("d", "big"));
        assertThat(run.outcomes())
                .contains(
                        entry("left", Outcome.SUCCEEDED),
                        entry("right", Outcome.SKIPPED),
                        entry("merge", Outcome.SUCCEEDED));
        assertThat(run.succeeded()).isTrue();
    }

    @Test
    void sharedHandlerRunsAndTheRunStillFails() {
        String steps = """
                a: {job}
                b: {job}
                next: {job, after: [a, b]}
                alert: {job, after-failure: [a, b]}
                """;
        Interpreter.Run failed = run(steps, Map.of(), "a");
        assertThat(failed.outcomes()).contains(entry("next", Outcome.BLOCKED), entry("alert", Outcome.SUCCEEDED));
        assertThat(failed.succeeded()).isFalse();
        assertThat(run(steps, Map.of()).outcomes())
                .contains(entry("next", Outcome.SUCCEEDED), entry("alert", Outcome.SKIPPED));
    }

    @Test
    void recoveryLiftsOnlyTheBlockOfItsOwnFailure() {
        String steps = """
                a: {job}
                other: {job}
                fallback: {job, recovers: a}
                next: {job, after: [a, other, fallback]}
                """;
        assertThat(run(steps, Map.of(), "a").outcomes()).containsEntry("next", Outcome.SUCCEEDED);
        assertThat(run(steps, Map.of(), "a").succeeded()).isTrue();
        assertThat(run(steps, Map.of(), "a", "other").outcomes()).containsEntry("next", Outcome.BLOCKED);
    }

    @Test
    void endingKeepsLaterStepsFromStarting() {
        String steps = """
                d: {decision: {empty: x, broken: y}}
                prepare: {job}
                done: {end: true, after-case: {d: empty}}
                give-up: {stop: no input, after-case: {d: broken}}
                load: {job, after: prepare, after-case: {d: otherwise}}
                """;
        assertThat(run(steps, Map.of("d", "empty")).outcomes()).containsEntry("load", Outcome.SKIPPED);
        assertThat(run(steps, Map.of("d", "empty")).succeeded()).isTrue();
        assertThat(run(steps, Map.of("d", "broken")).succeeded()).isFalse();
        assertThat(run(steps, Map.of()).outcomes()).containsEntry("load", Outcome.SUCCEEDED);
    }

    @Test
    void startRulesWatchOutcomes() {
        assertThat(run("""
                a: {job}
                b: {job}
                always: {job, after: [a, b], start: all-done}
                any: {job, after: [a, b], start: one-success}
                none: {job, after: [a, b], start: all-failed}
                """, Map.of(), "a").outcomes())
                .contains(
                        entry("always", Outcome.SUCCEEDED),
                        entry("any", Outcome.SUCCEEDED),
                        entry("none", Outcome.BLOCKED));
    }
}
