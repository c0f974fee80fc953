package org.gridloom.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class EditsTest {
    private final Project sample =
            ProjectFolder.open(Designs.sample("web-analytics")).project();
    private final History history = new History(sample);

    private static Edit describe(String text) {
        return Edit.of("Describe", project -> project.withDescription(text));
    }

    @Test
    void editAfterUndoLeavesTheProjectDirty() {
        history.apply(describe("one"));
        history.markSaved(history.current());
        history.undo();
        history.apply(describe("two"));
        assertThat(history.isDirty()).isTrue();
        assertThat(history.redoLabel()).isEmpty();
    }

    @Test
    void keystrokesInOneFieldAreOneEdit() {
        Stream.of("a", "ab", "abc").forEach(text -> history.apply(describe(text).merging("description")));
        history.undo();
        assertThat(history.current()).isEqualTo(sample);
        assertThat(history.isDirty()).isFalse();
        history.redo();
        assertThat(history.current().description()).isEqualTo("abc");
    }

    @Test
    void renamingAnythingKeepsTheDesignSound() {
        Project renamed = ElementEdits.rename(Address.step("web-analytics", "traffic-tables"), "tables")
                .applyTo(sample);
        assertThat(renamed.workflows().names()).containsExactly("web-analytics", "web-analytics/tables");
        for (Address.Kind kind : Address.Kind.values()) {
            for (String name : ElementEdits.elements(renamed, kind).names()) {
                if (!name.contains("/") && !name.equals("default")) {
                    renamed = ElementEdits.rename(Address.of(kind, name), name + "-x")
                            .applyTo(renamed);
                }
            }
        }
        renamed = ElementEdits.renameDefinition("root", "base").applyTo(renamed);
        assertThat(Designs.job(Designs.resolve(renamed, "prod-x"), "web-analytics-x", "sessionize")
                        .properties())
                .isEqualTo(Designs.job(Designs.resolve(sample, "prod"), "web-analytics", "sessionize")
                        .properties());
    }

    @Test
    void deletingAChildStepTakesItsOwnWorkflowAndItsLinks() {
        Project after = CanvasEdits.delete("web-analytics", Set.of(NodeId.step("traffic-tables")), Set.of())
                .applyTo(sample);
        assertThat(after.workflows().names()).containsExactly("web-analytics");
        assertThat(after.workflows()
                        .get("web-analytics")
                        .steps()
                        .get("expire-clicks")
                        .links())
                .containsExactly(Link.after("score-campaigns"));
    }

    @Test
    void deletingAChildStepLeavesAWorkflowThatIsCopied() {
        Project project = Designs.project("copies: {c: {of: w/a}}", "w", "steps: {a: {workflow: w/a}}", "w/a", "");
        assertThat(CanvasEdits.delete("w", Set.of(NodeId.step("a")), Set.of())
                        .applyTo(project)
                        .workflows()
                        .names())
                .containsExactly("w", "w/a");
    }

    @Test
    void renamingAStepLeavesPlaceholdersThatLookLikeItsOutput() {
        String steps = "steps: {%1$s: {}, d: {after: %1$s, decision: {a: '${%1$s:rows} > 0', b: '${run:date} > 0'}}}";
        Project renamed = ElementEdits.rename(Address.step("w", "load"), "pull")
                .andThen(ElementEdits.rename(Address.step("w", "run"), "start"))
                .applyTo(Designs.project("", "w", steps.formatted("load").replace("steps: {", "steps: {run: {}, ")));
        assertThat(renamed)
                .isEqualTo(
                        Designs.project("", "w", steps.formatted("pull").replace("steps: {", "steps: {start: {}, ")));
    }

    @Test
    void refusesACycleAndATakenName() {
        assertThatThrownBy(() -> history.apply(CanvasEdits.connect(
                        "web-analytics", new Connection.Flow(Link.after("expire-clicks"), "sessionize"))))
                .hasMessageContaining("wait for itself");
        assertThatThrownBy(() ->
                        history.apply(ElementEdits.rename(Address.step("web-analytics", "sessionize"), "drop-robots")))
                .hasMessageContaining("is taken");
        assertThat(history.undoLabel()).isEmpty();
    }
}
