package org.gridloom.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.gridloom.model.data.DataFlow;
import org.gridloom.model.data.Overview;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Fragments;
import org.gridloom.model.edit.Search;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcollections.TreePMap;

class StoreFuzzTest {
    private static final String BY_HAND = """
            # Above.
            steps:
              fetch: &fetch   # Beside.
                type: "command"
                with: &usual
                  commands: [ 'curl feed', &again again ]
                  retries: 010
              twin: *fetch

              load:
                <<: *fetch
                after:
                - fetch
                note: >
                  Folded
                  text.
                with: {<<: *usual, commands: *again}
            """;

    private final Project everything =
            ProjectFolder.open(FormatOneTest.FIXTURE).project().withFiles(TreePMap.empty());
    private final Project project =
            everything.withWorkflows(everything.workflows().without(List.of("job-types")));

    @TempDir
    Path folder;

    @Test
    void aProjectThatOpensIsCheckedEditedSavedAndOpensAgain() {
        ProjectFolder.create(folder, project);
        Map<String, String> texts = Designs.contents(Designs.write(folder, "workflows/by-hand.yaml", BY_HAND));
        Fuzzer.run(60, fuzzer -> {
            FileUtils.cleanDirectory(folder.toFile());
            texts.forEach((file, text) -> Designs.write(folder, file, text));
            String file = fuzzer.oneOf(
                    List.of(fuzzer.oneOf(List.copyOf(texts.keySet())), Part.PROJECT_FILE, "workflows/daily.yaml"));
            Designs.write(folder, file, fuzzer.mutate(texts.get(file)));
            ProjectFolder opened = ProjectFolder.open(folder);
            check(opened);
            Search search = Search.of(fuzzer.oneOf(List.of("a", "e", "1", "root")), false, false);
            Project edited = search.replace(
                    opened.project(),
                    search.in(opened.project()).stream()
                            .filter(hit -> fuzzer.oneOf(List.of(true, false, false, false))
                                    && hit.place().field().size() > 1)
                            .toList(),
                    fuzzer.oneOf(List.of("x", " #", "\n", ": ")));
            assertThatCode(() -> assertThat(opened.save(edited).project())
                            .isEqualTo(ProjectFolder.open(folder).project()))
                    .doesNotThrowAnyException();
        });
    }

    @Test
    void aClipboardThatIsReadIsPastedAndCanBeSaved() {
        Set<NodeId> steps = project.workflows().get("daily").steps().names().stream()
                .map(NodeId::step)
                .collect(Collectors.toSet());
        DesignText.Fragment copied = Fragments.copy(project, "daily", steps, false);
        String text = DesignText.write(new DesignText.Fragment(
                copied.project().withFiles(TreePMap.singleton("scripts/fetch.sh", FileContent.of("true\n"))), "daily"));
        Fuzzer.run(60, fuzzer -> {
            Project pasted = Fragments.paste(
                            project,
                            fuzzer.oneOf(project.workflows().names()),
                            DesignText.read(fuzzer.mutate(text)),
                            new Point(9, 9))
                    .project();
            assertThatCode(() -> Part.allOf(pasted).values().forEach(part -> part.patch(part.freshText())))
                    .doesNotThrowAnyException();
        });
    }

    @Test
    void aDamagedDraftIsRefusedOrComesBackEqual() throws IOException {
        Drafts drafts = new Drafts(new StateFolder(folder));
        Project base = Designs.project("", "w", BY_HAND);
        Draft draft = new Draft(Optional.of(folder), base, base.withDescription("edited"));
        try (DraftFolder own = drafts.create()) {
            own.write(draft, DraftTexts.NONE);
        }
        Path zip = DraftFolder.zipsIn(drafts.abandoned().get(0).path()).get(0);
        byte[] bytes = Files.readAllBytes(zip);
        Fuzzer.run(100, fuzzer -> {
            Files.write(zip, fuzzer.mutate(bytes));
            try (DraftFolder damaged = drafts.claim(drafts.abandoned().get(0))) {
                assertThat(damaged.read()).isEqualTo(draft);
            }
        });
    }

    /** A design that opens may have problems, but must not be refused. */
    private static void check(ProjectFolder opened) {
        assertThatCode(() -> {
                    Problems problems = new Problems();
                    GridChoice.DEFAULTS
                            .onEveryGrid(opened.project())
                            .forEach(grid -> Resolver.resolve(opened.project(), grid, problems));
                    problems.list().forEach(problem -> opened.locator().locate(problem.address()));
                    Overview.of(opened.project());
                    DataFlow.of(opened.project());
                })
                .doesNotThrowAnyException();
    }
}
