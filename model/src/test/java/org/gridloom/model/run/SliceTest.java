package org.gridloom.model.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class SliceTest {
    private final ResolvedProject design = Designs.resolve(
            Designs.project(
                    "views: {early: {location: /early}, late: {location: /late}}",
                    "w",
                    """
            steps:
              first: {type: no-op, writes: early}
              prepare: {type: no-op, after: first}
              inner: {workflow: shared, after: prepare}
              again: {workflow: shared, after: inner}
              aside: {type: no-op, after: first}
              last: {type: no-op, after: aside, writes: late}
            """,
                    "shared",
                    "steps: {a: {type: no-op}, b: {type: no-op, after: a}, c: {type: no-op, after: b}}"),
            "");

    private List<String> steps(Slice.Reach reach, Address step) {
        return steps(new Slice(reach, Set.of(step)).of(design, "w"), "w");
    }

    private static List<String> steps(ResolvedProject part, String workflow) {
        return part.workflow(workflow).steps().stream()
                .map(step ->
                        step.name() + (step.work() instanceof Work.Child child ? steps(part, child.workflow()) : ""))
                .toList();
    }

    @Test
    void oneStepRunsWithItsDoneFlag() {
        assertThat(steps(Slice.Reach.ONLY, Address.step("w", "last"))).containsExactly("last", "mark-late-done");
    }

    @Test
    void fromAndUpToFollowTheLinks() {
        assertThat(steps(Slice.Reach.FROM, Address.step("w", "inner")))
                .containsExactly("inner[a, b, c]", "again[a, b, c]");
        assertThat(steps(Slice.Reach.UP_TO, Address.step("w", "aside")))
                .containsExactly("first", "mark-early-done", "aside");
    }

    @Test
    void aStepOfASharedChildRunsWhereverThatIsUsed() {
        assertThat(steps(Slice.Reach.ONLY, Address.step("shared", "b"))).containsExactly("inner[b]", "again[b]");
        assertThat(steps(Slice.Reach.FROM, Address.step("shared", "b")))
                .containsExactly("inner[b, c]", "again[a, b, c]");
    }

    @Test
    void preparationStopsAtAnotherViewsWriter() {
        assertThat(steps(Slice.Reach.PREPARED, Address.step("w", "last")))
                .containsExactly("aside", "last", "mark-late-done");
    }
}
