package org.gridloom.app.window.tree;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
import org.apache.commons.lang3.StringUtils;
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
    private static final Set<String> SECONDARY = Set.of("Definition sets", "Files");
    private static final int MOST_UNFOLDED = 12;

    private final Workspace workspace;
    private final TreeView<Entry> tree = new TreeView<>(new TreeItem<>());
    private final Map<String, Boolean> unfolded = new HashMap<>();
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
            build();
        }
    }

    private void build() {
        tree.getRoot()
                .getChildren()
                .setAll(shown.stream()
                        .collect(Collectors.groupingBy(Entry::group, LinkedHashMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(group -> branch(
                                group.getKey(),
                                new Entry(group.getKey(), group.getKey(), "", Optional.empty(), Optional.empty()),
                                nested(group.getValue(), ""),
                                !SECONDARY.contains(group.getKey())))
                        .toList());
    }

    /** Names are paths. What they share becomes a folder, unless it is an element itself. */
    private List<TreeItem<Entry>> nested(List<Entry> entries, String prefix) {
        Collection<List<Entry>> byFolder = entries.stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.label().substring(prefix.length()).split("/", 2)[0],
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
        return byFolder.stream()
                .map(alike -> {
                    String path = RelativePath.parent(StringUtils.getCommonPrefix(
                            alike.stream().map(entry -> entry.label() + "/").toArray(String[]::new)));
                    Entry own = alike.stream()
                            .filter(entry -> entry.label().equals(path))
                            .findFirst()
                            .orElse(new Entry(
                                    alike.get(0).group(), path, "folder", Optional.empty(), Optional.empty()));
                    return branch(
                            own.group() + "/" + path,
                            new Entry(
                                    own.group(),
                                    path.substring(prefix.length()),
                                    own.icon(),
                                    own.element(),
                                    own.file()),
                            nested(
                                    alike.stream()
                                            .filter(entry -> !entry.equals(own))
                                            .toList(),
                                    path + "/"),
                            entries.size() <= MOST_UNFOLDED || byFolder.size() <= 2);
                })
                .toList();
    }

    private TreeItem<Entry> branch(String name, Entry entry, List<TreeItem<Entry>> children, boolean startsOpen) {
        TreeItem<Entry> item = new TreeItem<>(entry);
        item.getChildren().setAll(children);
        item.setExpanded(unfolded.getOrDefault(name, startsOpen));
        item.expandedProperty().addListener((expanded, before, after) -> unfolded.put(name, after));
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
            setContextMenu(isGroup || (entry.element().isEmpty() && entry.file().isEmpty()) ? null : menu);
            menu.getItems()
                    .subList(0, 2)
                    .forEach(item -> item.setVisible(!isGroup && entry.element().isPresent()));
            pseudoClassStateChanged(PseudoClass.getPseudoClass("section"), isGroup);
        }
    }
}
