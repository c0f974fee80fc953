package org.gridloom.app.window.tree;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;

/** The project's elements and files, by kind. */
public final class ProjectTree {
    private final Workspace workspace;
    private final TreeView<Entry> tree = new TreeView<>(new TreeItem<>());
    private final Set<String> collapsed = new HashSet<>(Set.of("Definition sets", "Files"));
    private final VBox panel;
    private List<Entry> shown = List.of();

    /** A line of the tree: a group's heading, an element, or a file. */
    private record Entry(String group, String label, String icon, Optional<Address> element, Optional<String> file) {}

    public ProjectTree(Workspace workspace, Editors editors, ElementActions actions) {
        this.workspace = workspace;
        tree.setId("project-tree");
        tree.setShowRoot(false);
        tree.getStyleClass().add("plain");
        Consumer<Entry> open = entry -> {
            entry.element().ifPresent(editors::reveal);
            entry.file().ifPresent(actions::openFile);
        };
        Consumer<Entry> remove = entry -> {
            entry.element().ifPresent(actions::remove);
            entry.file().ifPresent(actions::removeFile);
        };
        Consumer<Entry> rename = entry -> entry.element().ifPresent(actions::rename);
        tree.setAccessibleText("Project");
        tree.setCellFactory(view ->
                new EntryCell(open, remove, rename, entry -> entry.element().ifPresent(editors::findUsages)));
        tree.setOnKeyPressed(key -> Optional.ofNullable(tree.getSelectionModel().getSelectedItem())
                .map(TreeItem::getValue)
                .ifPresent(
                        key.getCode() == KeyCode.ENTER
                                ? open
                                : key.getCode() == KeyCode.DELETE
                                        ? remove
                                        : key.getCode() == KeyCode.F2 ? rename : entry -> {}));
        MenuButton add =
                new MenuButton("Add", Controls.icon("plus"), actions.additions().toArray(MenuItem[]::new));
        add.setId("add-element");
        add.getStyleClass().add(Styles.FLAT);
        add.setMinWidth(Region.USE_PREF_SIZE);
        Button project = Controls.button("", "briefcase", () -> editors.reveal(Address.PROJECT));
        project.getStyleClass().addAll(Styles.FLAT, Styles.TEXT_BOLD);
        panel = new VBox(Controls.row(project, Controls.spacer(), add), Controls.growing(tree));
        workspace.onChange(() -> {
            project.setText(workspace.project().name());
            refresh();
        });
    }

    public Node node() {
        return panel;
    }

    private void refresh() {
        Project project = workspace.project();
        List<Entry> entries = new ArrayList<>();
        for (Address.Kind kind : Address.Kind.values()) {
            ElementEdits.elements(project, kind)
                    .names()
                    .forEach(name -> entries.add(new Entry(
                            Words.plural(ElementKinds.label(kind)),
                            name,
                            ElementKinds.look(kind).icon(),
                            Optional.of(Address.of(kind, name)),
                            Optional.empty())));
        }
        project.files()
                .keySet()
                .forEach(path ->
                        entries.add(new Entry("Files", path, "file-text", Optional.empty(), Optional.of(path))));
        if (!entries.equals(shown)) {
            shown = entries;
            build(project);
        }
    }

    private void build(Project project) {
        Map<String, TreeItem<Entry>> groups = new LinkedHashMap<>();
        Map<String, TreeItem<Entry>> workflows = new HashMap<>();
        for (Entry entry : shown) {
            boolean isWorkflow = entry.element()
                    .filter(address -> address.kind() == Address.Kind.WORKFLOW)
                    .isPresent();
            boolean nested = isWorkflow && project.isOwnChild(entry.label());
            TreeItem<Entry> item = new TreeItem<>(
                    nested
                            ? new Entry(
                                    entry.group(),
                                    RelativePath.fileName(entry.label()),
                                    entry.icon(),
                                    entry.element(),
                                    entry.file())
                            : entry);
            item.setExpanded(true);
            (nested
                            ? workflows.get(RelativePath.parent(entry.label()))
                            : groups.computeIfAbsent(entry.group(), this::group))
                    .getChildren()
                    .add(item);
            if (isWorkflow) {
                workflows.put(entry.label(), item);
            }
        }
        tree.getRoot().getChildren().setAll(groups.values());
    }

    private TreeItem<Entry> group(String name) {
        TreeItem<Entry> item = new TreeItem<>(new Entry(name, name, "", Optional.empty(), Optional.empty()));
        item.setExpanded(!collapsed.contains(name));
        item.expandedProperty().addListener((expanded, before, after) -> {
            if (after) {
                collapsed.remove(name);
            } else {
                collapsed.add(name);
            }
        });
        return item;
    }

    private static final class EntryCell extends TreeCell<Entry> {
        private final ContextMenu menu;

        EntryCell(Consumer<Entry> open, Consumer<Entry> remove, Consumer<Entry> rename, Consumer<Entry> findUsages) {
            menu = new ContextMenu(
                    Controls.item("Rename\u2026", () -> rename.accept(getItem())),
                    Controls.item("Find usages", () -> findUsages.accept(getItem())),
                    Controls.item("Remove", () -> remove.accept(getItem())));
            setPrefWidth(0);
            setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            setOnMouseClicked(click -> {
                if (getItem() != null && click.getButton() == MouseButton.PRIMARY) {
                    open.accept(getItem());
                }
            });
        }

        @Override
        protected void updateItem(Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            boolean isGroup = empty || entry == null || entry.icon().isEmpty();
            setText(empty || entry == null ? null : entry.label());
            setGraphic(isGroup ? null : Controls.icon(entry.icon()));
            setTooltip(isGroup ? null : new Tooltip(entry.label()));
            setContextMenu(isGroup ? null : menu);
            menu.getItems()
                    .subList(0, 2)
                    .forEach(item -> item.setVisible(!isGroup && entry.element().isPresent()));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("section"), isGroup);
        }
    }
}
