package org.gridloom.app.window.editors;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import org.gridloom.app.window.canvas.CanvasHost;
import org.gridloom.app.window.canvas.MapCanvas;
import org.gridloom.app.window.canvas.WorkflowCanvas;
import org.gridloom.app.window.palette.PaletteItem;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Command;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.FilePicker;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Root;
import org.gridloom.model.run.Slice;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.layout.ElkLayout;

/** The tabs in the middle of the window: canvases, the definitions, and scripts. */
public final class Editors {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final TabPane tabs = new TabPane();
    private final Map<Tab, WorkflowCanvas> canvases = new HashMap<>();
    private final Map<Tab, Runnable> refreshers = new HashMap<>();

    private Consumer<Slice.Reach> runner = reach -> {};
    private Consumer<Address> usages = element -> {};
    private Consumer<Address> revealed = element -> {};
    private final Background background;
    private final CanvasHost host;

    public Editors(Workspace workspace, Dialogs dialogs, Background background, FilePicker picker) {
        this.host = new CanvasHost(
                workspace,
                dialogs,
                background,
                picker,
                element -> {
                    reveal(element);
                    focusCanvas();
                },
                reach -> runner.accept(reach),
                this::findUsages);
        this.background = background;
        this.workspace = workspace;
        this.dialogs = dialogs;
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.getTabs().addListener((ListChangeListener<Tab>) change -> {
            canvases.keySet().retainAll(tabs.getTabs());
            refreshers.keySet().retainAll(tabs.getTabs());
        });
        tabs.getSelectionModel().selectedItemProperty().addListener((selected, before, after) -> {
            currentCanvas()
                    .filter(canvas -> workspace.selection().get() instanceof Selection.OnCanvas chosen
                            && !chosen.workflow().equals(canvas.workflow()))
                    .ifPresent(canvas -> workspace.select(Selection.OnCanvas.of(canvas.workflow())));
            refresh();
        });
        workspace.onOpened(() -> {
            tabs.getTabs().clear();
            Project project = workspace.project();
            workspace.roots().stream()
                    .map(Root::workflow)
                    .max(Comparator.comparingInt(root -> root.steps().size()))
                    .or(() -> project.workflows().stream().findFirst())
                    .ifPresent(first -> reveal(Address.workflow(first.name())));
            focusCanvas();
        });
        workspace.onChange(() -> {
            tabs.getTabs()
                    .removeAll(canvases.keySet().stream()
                            .filter(tab -> !workspace
                                    .project()
                                    .workflows()
                                    .has(canvases.get(tab).workflow()))
                            .toList());
            refresh();
        });
        Stream.<ObservableValue<?>>of(
                        workspace.selection(),
                        workspace.problems(),
                        workspace.runStates(),
                        workspace.viewStates(),
                        workspace.overlay(),
                        workspace.dark())
                .forEach(shown -> shown.addListener((value, before, after) -> refresh()));
    }

    public Node node() {
        return new StackPane(Controls.muted("Choose a workflow in the project tree."), tabs);
    }

    /** Selects the element, and opens its canvas if it has one. */
    public void reveal(Address address) {
        if (address.kind() == Address.Kind.WORKFLOW
                && workspace.project().workflows().has(address.name())) {
            WorkflowCanvas canvas = showWorkflow(address.name());
            if (!address.step().isEmpty()) {
                canvas.reveal(NodeId.step(address.step()));
            }
        }
        workspace.select(Selection.of(address));
        revealed.accept(address);
    }

    public void addAtCentre(PaletteItem item) {
        withCanvas(canvas -> canvas.addAtCentre(item));
    }

    public void layOut() {
        withCanvas(canvas -> {
            Diagram diagram = canvas.view().diagram();
            background.run("Laying out", () -> new ElkLayout().arrange(diagram), places -> {
                // A result for a picture that has changed since is of no use.
                if (canvas.view().diagram().equals(diagram)
                        && canvases.containsValue(canvas)
                        && workspace.apply(CanvasEdits.place("Layout", canvas.workflow(), places))) {
                    canvas.view().fit();
                }
            });
        });
    }

    /** Those of the open canvas. */
    public List<Command> commands() {
        return currentCanvas().map(WorkflowCanvas::commands).orElse(List.of());
    }

    public void focusCanvas() {
        currentCanvas().ifPresent(canvas -> Platform.runLater(canvas.view()::requestFocus));
    }

    public void closeTab() {
        tabs.getTabs().remove(tabs.getSelectionModel().getSelectedItem());
    }

    /** The listener shows the field that the address leads to. */
    public void onRevealed(Consumer<Address> listener) {
        revealed = listener;
    }

    /** What lists the usages of an element. */
    public void onFindUsages(Consumer<Address> action) {
        usages = action;
    }

    public void findUsages(Address element) {
        usages.accept(element);
    }

    /** What runs the selected steps. */
    public void onRun(Consumer<Slice.Reach> action) {
        runner = action;
    }

    public void showLineage() {
        showMap(MapCanvas.Subject.LINEAGE, "share-2");
    }

    public void showOverview() {
        showMap(MapCanvas.Subject.OVERVIEW, "map");
    }

    public void showDefinitions() {
        show("definitions", "Definitions", "sliders", tab -> {
            DefinitionsEditor editor = new DefinitionsEditor(workspace, dialogs, this::findUsages);
            refreshers.put(tab, editor::refresh);
            return editor.node();
        });
    }

    public void showScript(String path, String text) {
        show("file:" + path, RelativePath.fileName(path), "file-text", tab -> {
            ScriptEditor editor = new ScriptEditor(workspace, path, text);
            refreshers.put(tab, editor::refresh);
            return editor.node();
        });
    }

    /** The tabs by ids that {@link #reopen} knows; the one in front is empty if there is none. */
    public record OpenTabs(List<String> ids, String front) {}

    public OpenTabs openTabs() {
        return new OpenTabs(
                tabs.getTabs().stream().map(tab -> (String) tab.getUserData()).toList(),
                tabs.getSelectionModel().isEmpty()
                        ? ""
                        : (String) tabs.getSelectionModel().getSelectedItem().getUserData());
    }

    public void onTabsChanged(Runnable listener) {
        tabs.getTabs().subscribe(listener);
        tabs.getSelectionModel().selectedItemProperty().subscribe(listener);
    }

    /** Opens those that the project still has, in place of the present ones. */
    public void reopen(OpenTabs earlier) {
        List<Tab> reopened = new ArrayList<>();
        for (String id : earlier.ids()) {
            if (reopen(id)) {
                reopened.add(tabs.getSelectionModel().getSelectedItem());
            }
        }
        if (!reopened.isEmpty()) {
            tabs.getTabs().retainAll(reopened);
            FXCollections.sort(tabs.getTabs(), Comparator.comparingInt(reopened::indexOf));
            reopen(earlier.front());
        }
    }

    private boolean reopen(String id) {
        String name = id.substring(id.indexOf(':') + 1);
        if (id.startsWith("workflow:") && workspace.project().workflows().has(name)) {
            showWorkflow(name);
        } else if (id.startsWith("file:") && workspace.project().files().get(name) instanceof FileContent.InMemory) {
            // The editor takes the text of such a file from the project.
            showScript(name, "");
        } else if (id.equals("definitions")) {
            showDefinitions();
        } else if (id.equals("lineage")) {
            showLineage();
        } else if (id.equals("overview")) {
            showOverview();
        } else {
            return false;
        }
        return true;
    }

    /** Of the script that is shown. */
    public void selectLine(int line) {
        Optional.ofNullable(tabs.getSelectionModel().getSelectedItem())
                .flatMap(tab -> CodeEditor.in(tab.getContent()))
                .ifPresent(editor -> editor.selectLine(line));
    }

    private void showMap(MapCanvas.Subject subject, String icon) {
        show(Words.of(subject), Words.label(Words.of(subject)), icon, tab -> {
            MapCanvas canvas = new MapCanvas(subject, host);
            refreshers.put(tab, canvas::refresh);
            return canvas.node();
        });
    }

    private WorkflowCanvas showWorkflow(String name) {
        return canvases.get(show(
                "workflow:" + name,
                shortestEnd(name, workspace.project().workflows().names()),
                "layers",
                tab -> {
                    WorkflowCanvas canvas = new WorkflowCanvas(host, name);
                    canvases.put(tab, canvas);
                    refreshers.put(tab, canvas::refresh);
                    return canvas.node();
                }));
    }

    /** As much of the path's end as tells it from the others. */
    private static String shortestEnd(String path, List<String> all) {
        return IntStream.iterate(path.lastIndexOf('/'), slash -> slash >= 0, slash -> path.lastIndexOf('/', slash - 1))
                .mapToObj(path::substring)
                .filter(end -> all.stream().filter(other -> other.endsWith(end)).count() == 1)
                .findFirst()
                .map(end -> end.substring(1))
                .orElse(path);
    }

    private Tab show(String id, String title, String icon, Function<Tab, Node> content) {
        Tab tab = tabs.getTabs().stream()
                .filter(open -> id.equals(open.getUserData()))
                .findFirst()
                .orElseGet(() -> {
                    Tab added = new Tab(title);
                    added.setUserData(id);
                    added.setGraphic(Controls.icon(icon));
                    added.setTooltip(new Tooltip(id.replaceFirst("^\\w+:", "")));
                    added.setContent(content.apply(added));
                    tabs.getTabs().add(added);
                    return added;
                });
        tabs.getSelectionModel().select(tab);
        return tab;
    }

    private Optional<WorkflowCanvas> currentCanvas() {
        return Optional.ofNullable(canvases.get(tabs.getSelectionModel().getSelectedItem()));
    }

    private void withCanvas(Consumer<WorkflowCanvas> action) {
        currentCanvas().ifPresentOrElse(action, () -> workspace.notice().set("Open a workflow first."));
    }

    /** Hidden tabs catch up when they are shown. */
    private void refresh() {
        Optional.ofNullable(refreshers.get(tabs.getSelectionModel().getSelectedItem()))
                .ifPresent(Runnable::run);
    }
}
