package org.gridloom.app.window.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.Draft;
import org.gridloom.model.store.DraftFolder;
import org.gridloom.model.store.Drafts;
import org.gridloom.model.store.Merge;
import org.gridloom.model.store.ProjectFolder;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** Brings back the draft of a window that was killed, as unsaved changes to the project as it is now. */
public final class Recovery {
    private static final String LABEL = "Recover";

    private final Workspace workspace;
    private final Background background;
    private final Dialogs dialogs;
    private final Drafts drafts;
    private final Autosave autosave;
    private final FileActions files;

    /**
     * A draft that this window has claimed.
     *
     * @param disk empty if the project was never saved, or cannot be read
     * @param otherFiles what is left of the project's files
     */
    private record Found(
            DraftFolder claim, Draft draft, Optional<DiskVersion> disk, Map<String, FileContent> otherFiles) {}

    Recovery(
            Workspace workspace,
            Background background,
            Dialogs dialogs,
            Drafts drafts,
            Autosave autosave,
            FileActions files) {
        this.workspace = workspace;
        this.background = background;
        this.dialogs = dialogs;
        this.drafts = drafts;
        this.autosave = autosave;
        this.files = files;
    }

    /** It reads the disk. */
    public List<DraftFolder.Summary> available() {
        return drafts.abandoned();
    }

    public static String timeOf(DraftFolder.Summary draft) {
        return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
                .format(draft.time().atZone(ZoneId.systemDefault()));
    }

    public void recover(DraftFolder.Summary summary) {
        background.run("Recovering", () -> find(summary), found -> {
            if (workspace.isDirty()) {
                // The question may be cancelled, which must leave the draft free.
                found.claim().close();
                files.afterSafekeeping(() -> background.run("Recovering", () -> find(summary), this::restore));
            } else {
                restore(found);
            }
        });
    }

    public void askToDiscard(DraftFolder.Summary summary, Runnable then) {
        dialogs.ask(
                "Discard this draft?",
                "The unsaved changes to '" + summary.name() + "' will be gone for good.",
                new Dialogs.Answer("Discard", () -> discard(summary, then)));
    }

    /** The newest draft of the project. It reads the disk. */
    Optional<DraftFolder.Summary> draftOf(Path project) {
        return available().stream()
                .filter(draft ->
                        draft.folder().filter(folder -> isSame(folder, project)).isPresent())
                .findFirst();
    }

    void offer(DraftFolder.Summary summary) {
        dialogs.open(
                "Recover unsaved changes?",
                Controls.wrapped(
                        "Gridloom ended before the changes to '" + summary.name() + "' were saved. Its draft is from "
                                + timeOf(summary) + ". Recovering changes no file until you save."),
                new Dialogs.Answer("Recover", () -> recover(summary)),
                new Dialogs.Answer("Discard", () -> discard(summary, () -> {})),
                new Dialogs.Answer("Not now", () -> {}));
    }

    private void discard(DraftFolder.Summary summary, Runnable then) {
        background.run(
                "Discarding",
                () -> {
                    try (DraftFolder claim = drafts.claim(summary)) {
                        claim.delete();
                    }
                    return summary;
                },
                gone -> then.run());
    }

    private Found find(DraftFolder.Summary summary) {
        DraftFolder claim = drafts.claim(summary);
        try {
            Draft draft = claim.read();
            try {
                Optional<DiskVersion> disk =
                        draft.folder().map(path -> DiskVersion.of(ProjectFolder.openToEdit(path), draft.base()));
                return new Found(
                        claim,
                        draft,
                        disk,
                        disk.<Map<String, FileContent>>map(now -> now.placed().files())
                                .orElse(Map.of()));
            } catch (Failure brokenOrGone) {
                return new Found(
                        claim,
                        draft,
                        Optional.empty(),
                        ProjectFolder.filesIn(draft.folder().orElseThrow()));
            }
        } catch (RuntimeException failed) {
            claim.close();
            throw failed;
        }
    }

    private void restore(Found found) {
        if (found.disk().isEmpty()) {
            restoreAlone(found);
            if (found.draft().folder().isPresent()) {
                dialogs.inform(
                        "Recovered as a project of its own",
                        Controls.wrapped(found.draft().folder().orElseThrow()
                                + " is gone or cannot be read, so Save will ask for a folder."));
            }
            return;
        }
        DiskVersion disk = found.disk().orElseThrow();
        Merge merge = Merge.of(found.draft().base(), found.draft().edited(), disk.placed());
        Runnable keepMine = () -> show(found, disk.placed(), Optional.of(disk.folder()), merge.keepingMine());
        if (merge.clashes().isEmpty()) {
            keepMine.run();
            return;
        }
        new ClashQuestion(
                        merge.clashes(),
                        keepMine,
                        () -> {
                            keepMine.run();
                            workspace.apply(Edit.of("Take theirs", any -> merge.takingTheirs()));
                        },
                        () -> {
                            restoreAlone(found);
                            files.saveAs(() -> {});
                        })
                .ask(dialogs, found.claim()::close);
    }

    private void restoreAlone(Found found) {
        Draft draft = found.draft();
        PSortedMap<String, FileContent> untouched = TreePMap.from(found.otherFiles())
                .minusAll(draft.base().files().keySet())
                .minusAll(draft.edited().files().keySet());
        UnaryOperator<Project> whole = project -> project.withFiles(untouched.plusAll(project.files()));
        show(found, whole.apply(draft.base()), Optional.empty(), whole.apply(draft.edited()));
    }

    private void show(Found found, Project saved, Optional<ProjectFolder> folder, Project recovered) {
        workspace.open(saved, folder);
        workspace.apply(Edit.of(LABEL, any -> recovered));
        workspace
                .notice()
                .set(
                        workspace.isDirty()
                                ? "Recovered; the changes are not saved yet"
                                : "The project has all of that draft already");
        autosave.takeOver(found.claim());
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException gone) {
            return false;
        }
    }
}
