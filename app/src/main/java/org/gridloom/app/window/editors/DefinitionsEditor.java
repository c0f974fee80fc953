package org.gridloom.app.window.editors;

import static java.util.stream.Collectors.toSet;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.inspector.FieldHelpers;
import org.gridloom.app.window.shared.AffectedJobs;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.GridChoice;

/** Definitions as a table of names by grids. An empty cell shows what it inherits. */
final class DefinitionsEditor {
    private final Workspace workspace;
    private final Consumer<Address> findUsages;
    private final GridPane table = new GridPane();
    private final VBox page;
    /** Keeps a row in place while none of its cells has a value. */
    private final Set<String> names = new LinkedHashSet<>();

    private final Set<String> blank = new HashSet<>();
    private final List<Runnable> cells = new ArrayList<>();
    private List<Object> builtFor = List.of();
    private boolean showing;
    private final HBox reach = Controls.row();
    private Consumer<Project> counting = project -> {};

    /** A definition set, and the grid that uses it, if any. */
    private record Column(String title, String set, String grid) {}

    DefinitionsEditor(Workspace workspace, Dialogs dialogs, Consumer<Address> findUsages) {
        this.findUsages = findUsages;
        this.workspace = workspace;
        Button addName = Controls.button(
                "Add definition",
                "plus",
                () -> dialogs.askName("New definition", "", name -> {
                    if (Names.isDefinition(name)) {
                        blank.add(name);
                    } else {
                        workspace.notice().set("A definition's name has no spaces or braces.");
                    }
                    refresh();
                }));
        addName.setId("add-definition");
        Button addGrid = Controls.button(
                "Add grid",
                "plus",
                () -> dialogs.askName(
                        "New grid",
                        "",
                        name -> workspace.apply(ElementEdits.add(Address.of(Address.Kind.GRID, name)))));
        addGrid.setId("add-grid");
        table.getStyleClass().add(FieldHelpers.VALUES);
        Stream.of(addName, addGrid).forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        table.setHgap(8);
        table.setVgap(6);
        ScrollPane scrolled = new ScrollPane(table);
        scrolled.setFitToWidth(true);
        page = new VBox(
                12,
                Controls.hint(
                        "Write ${def:name} in any value. Grey is inherited, bold blue overrides the default, and red is missing."),
                Controls.row(addName, addGrid, reach),
                Controls.growing(scrolled));
        page.getStyleClass().add("page");
        refresh();
    }

    Node node() {
        return page;
    }

    void refresh() {
        Project project = workspace.project();
        Set<String> wanted = new LinkedHashSet<>();
        project.definitionSets().forEach(set -> wanted.addAll(set.values().keySet()));
        wanted.addAll(blank);
        names.retainAll(wanted);
        names.addAll(wanted);
        List<Column> columns = columns(project);
        List<Object> shape = List.of(List.copyOf(names), columns);
        if (!shape.equals(builtFor)) {
            builtFor = shape;
            build(columns);
        }
        counting.accept(project);
        showing = true;
        cells.forEach(Runnable::run);
        showing = false;
    }

    private static List<Column> columns(Project project) {
        List<Column> columns = new ArrayList<>(List.of(new Column("Default", DefinitionSet.DEFAULT, "")));
        project.allGrids()
                .forEach(grid -> columns.add(new Column(grid.name(), grid.effectiveDefinitionSet(), grid.name())));
        Set<String> shown = columns.stream().map(Column::set).collect(toSet());
        project.definitionSets().names().stream()
                .filter(set -> !shown.contains(set))
                .forEach(set -> columns.add(new Column("Set " + set, set, "")));
        return columns;
    }

    private void build(List<Column> columns) {
        table.getChildren().clear();
        cells.clear();
        table.addRow(
                0,
                Stream.concat(Stream.of("Name"), columns.stream().map(Column::title))
                        .map(Controls::heading)
                        .toArray(Node[]::new));
        int row = 1;
        for (String name : names) {
            table.addRow(row, nameField(name));
            for (Column column : columns) {
                table.addRow(row, cell(name, column));
            }
            table.addRow(
                    row,
                    Controls.iconButton(
                            "Find usages of " + name,
                            "search",
                            () -> findUsages.accept(Address.of(Address.Kind.DEFINITION_SET, DefinitionSet.DEFAULT)
                                    .at("values", name))));
            table.addRow(row++, Controls.iconButton("Remove " + name, "x", () -> {
                blank.remove(name);
                workspace.apply(columns.stream()
                        .map(column -> ElementEdits.define(column.set(), name, Optional.empty()))
                        .reduce(Edit::andThen)
                        .orElseThrow());
            }));
        }
    }

    private TextField nameField(String name) {
        TextField field = sized(new TextField(name));
        Controls.onCommit(field, () -> {
            String typed = field.getText().strip();
            field.setText(name);
            if (!typed.equals(name)
                    && workspace.apply(ElementEdits.renameDefinition(name, typed))
                    && blank.remove(name)) {
                blank.add(typed);
                refresh();
            }
        });
        return field;
    }

    private TextField cell(String name, Column column) {
        TextField field = sized(new TextField());
        field.setId("definition-" + name + "-" + column.set());
        field.setAccessibleText(name + " on " + column.title());
        field.focusedProperty().subscribe(focused -> {
            if (focused) {
                counting = AffectedJobs.ofDefinition(workspace, name)
                        .placedBy(count -> reach.getChildren().setAll(Controls.hint(" " + name + ":"), count));
                counting.accept(workspace.project());
            }
        });
        cells.add(() -> {
            Project project = workspace.project();
            String own = KeyValueTable.oneLine(project.definitionSets()
                    .find(column.set())
                    .map(set -> set.values().get(name))
                    .orElse(""));
            if (!field.getText().equals(own)) {
                field.setText(own);
            }
            Optional<String> effective = Definitions.of(project, GridChoice.of(column.grid()))
                    .bind(column.set())
                    .written(name);
            field.setPromptText(effective.map(KeyValueTable::oneLine).orElse("not defined"));
            boolean overrides = !own.isEmpty()
                    && !column.set().equals(DefinitionSet.DEFAULT)
                    && Definitions.of(project, GridChoice.DEFAULTS)
                            .written(name)
                            .isPresent();
            field.pseudoClassStateChanged(PseudoClass.getPseudoClass("overridden"), overrides);
            field.setAccessibleHelp(
                    overrides ? "overridden" : effective.isEmpty() ? "missing" : own.isEmpty() ? "inherited" : "");
            field.pseudoClassStateChanged(
                    Styles.STATE_DANGER, effective.isEmpty() && project.grids().has(column.grid()));
        });
        field.textProperty().addListener((text, before, after) -> {
            if (!showing) {
                if (after.isEmpty()) {
                    blank.add(name);
                }
                workspace.apply(ElementEdits.define(
                                column.set(),
                                name,
                                Optional.of(KeyValueTable.fromOneLine(after)).filter(value -> !value.isEmpty()))
                        .merging(field.getId()));
            }
        });
        return field;
    }

    private static TextField sized(TextField field) {
        // A column may be too narrow for its value.
        field.hoverProperty()
                .subscribe(hovered ->
                        field.setTooltip(hovered && !field.getText().isEmpty() ? new Tooltip(field.getText()) : null));
        field.setMinWidth(110);
        field.setPrefWidth(150);
        GridPane.setHgrow(field, Priority.ALWAYS);
        return field;
    }
}
