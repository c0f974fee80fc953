package org.gridloom.app.window.shared;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.views.ViewState;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.History;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Root;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.renderers.paint.Highlights;

/** The open project and all that the window's parts share about it. It is used on the JavaFX thread alone. */
public final class Workspace {
    private final List<Runnable> changeListeners = new ArrayList<>();
    private final List<Runnable> openListeners = new ArrayList<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper("Gridloom");
    private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canRedo = new ReadOnlyBooleanWrapper();
    private final ReadOnlyStringWrapper grid = new ReadOnlyStringWrapper(Grid.SANDBOX);
    private final ReadOnlyObjectWrapper<Selection> selection =
            new ReadOnlyObjectWrapper<>(new Selection.Element(Address.PROJECT));
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Map<Address, RunState>> runStates = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Map<Address, Highlights.Mark>> overlay = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<List<ViewState>> viewStates = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<LocalDateTime> date = new SimpleObjectProperty<>(BusinessDate.now());
    private final StringProperty notice = new SimpleStringProperty("");
    private final BooleanProperty dark = new SimpleBooleanProperty();
    private String profile = "";
    private History history = new History(Project.named(""));
    private Optional<ProjectFolder> folder = Optional.empty();

    public Project project() {
        return history.current();
    }

    /** Where the project was last read from or saved to. */
    public Optional<ProjectFolder> folder() {
        return folder;
    }

    /** The design with the files that are in its folder by now. Calling the supplier reads the disk. */
    public Supplier<Project> snapshot() {
        Project edited = project();
        Optional<ProjectFolder> saved = folder;
        return () -> saved.map(from -> from.withCurrentFiles(edited)).orElse(edited);
    }

    public boolean isDirty() {
        return history.isDirty();
    }

    public void open(Project project, Optional<ProjectFolder> from) {
        history = new History(project);
        folder = from;
        grid.set(project.allGrids().names().get(0));
        profile = "";
        selection.set(new Selection.Element(Address.PROJECT));
        problems.set(List.of());
        runStates.set(Map.of());
        overlay.set(Map.of());
        notice.set("");
        List.copyOf(openListeners).forEach(Runnable::run);
        changed();
    }

    public void saved(ProjectFolder to) {
        folder = Optional.of(to);
        history.markSaved(to.project());
        changed();
    }

    /** The design that the unsaved changes started from. */
    public Project savedProject() {
        return history.saved();
    }

    /** The folder was changed outside, and now holds this design; the edits bring that into the window. */
    public void reloaded(ProjectFolder from, Project onDisk, List<Edit> edits) {
        folder = Optional.of(from);
        edits.forEach(history::apply);
        history.markSaved(onDisk);
        changed();
    }

    /** Returns whether the edit could be made; if not, the status bar says why. */
    public boolean apply(Edit edit) {
        try {
            history.apply(edit);
        } catch (Failure refused) {
            notice.set(refused.getMessage());
            return false;
        }
        notice.set("");
        changed();
        return true;
    }

    public void undo() {
        history.undoLabel().ifPresent(label -> notice.set("Undone: " + label));
        history.undo();
        changed();
    }

    public void redo() {
        history.redoLabel().ifPresent(label -> notice.set("Redone: " + label));
        history.redo();
        changed();
    }

    public void chooseGrid(String name) {
        if (!name.equals(grid.get())) {
            grid.set(name);
            changed();
        }
    }

    public void chooseProfile(String name) {
        if (!name.equals(profile)) {
            profile = name;
            changed();
        }
    }

    /** The grid and the profile that the toolbar shows. */
    public GridChoice choice() {
        return new GridChoice(grid.get(), profile, Map.of());
    }

    /** The workflows that run by themselves under that choice. Their faults are the live check's to report. */
    public List<Root> roots() {
        return Root.allOf(project(), Definitions.of(project(), choice()), new Problems());
    }

    public void select(Selection chosen) {
        Selection present = chosen.within(project());
        if (!present.equals(selection.get())) {
            selection.set(present);
        }
    }

    /** Runs after each change of the project or the grid. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
    }

    /** Runs when another project has taken the place of the last. */
    public void onOpened(Runnable listener) {
        openListeners.add(listener);
    }

    public ReadOnlyStringProperty title() {
        return title.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canUndo() {
        return canUndo.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canRedo() {
        return canRedo.getReadOnlyProperty();
    }

    public ReadOnlyStringProperty grid() {
        return grid.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Selection> selection() {
        return selection.getReadOnlyProperty();
    }

    public ObjectProperty<List<Problem>> problems() {
        return problems;
    }

    /** The steps of the run that was last submitted. */
    public ObjectProperty<Map<Address, RunState>> runStates() {
        return runStates;
    }

    /** Marks that a panel puts on steps, over those of a run. */
    public ObjectProperty<Map<Address, Highlights.Mark>> overlay() {
        return overlay;
    }

    /** As last looked at, on the chosen grid and date. */
    public ObjectProperty<List<ViewState>> viewStates() {
        return viewStates;
    }

    /** The business date that runs, views and previews start from. */
    public ObjectProperty<LocalDateTime> date() {
        return date;
    }

    public StringProperty notice() {
        return notice;
    }

    public BooleanProperty dark() {
        return dark;
    }

    private void changed() {
        if (!project().allGrids().has(grid.get())) {
            grid.set(project().allGrids().names().get(0));
        }
        if (!project().profiles().has(profile)) {
            profile = "";
        }
        select(selection.get());
        canUndo.set(history.undoLabel().isPresent());
        canRedo.set(history.redoLabel().isPresent());
        title.set(project().name() + (isDirty() ? "*" : "") + " \u2013 Gridloom");
        List.copyOf(changeListeners).forEach(Runnable::run);
    }
}
