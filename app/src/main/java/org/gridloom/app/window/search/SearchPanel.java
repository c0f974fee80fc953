package org.gridloom.app.window.search;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.LatestWork;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementKinds;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.edit.Search;
import org.gridloom.model.problem.Address;

/** Searches the design and its scripts as the user types, replaces, and lists usages. */
public final class SearchPanel {
    private final Workspace workspace;
    private final LatestWork searching = new LatestWork("search");
    private final TextField text = new TextField();
    private final TextField replacement = new TextField();
    private final CheckBox matchesCase = new CheckBox("Case");
    private final CheckBox wholeWords = new CheckBox("Words");
    private final Label summary = Controls.muted("");
    private final ListView<Search.Hit> hits = new ListView<>();
    private final VBox node;
    private Optional<Function<Project, List<Search.Hit>>> usages = Optional.empty();
    private String subject = "";

    public SearchPanel(Workspace workspace, Consumer<Address> reveal, ObjIntConsumer<String> showLine) {
        this.workspace = workspace;
        Map.of("search-text", text, "replacement", replacement, "search-hits", hits, "search-summary", summary)
                .forEach((id, control) -> control.setId(id));
        text.setPromptText("Search the design and its scripts");
        replacement.setPromptText("Replace with");
        Stream.of(text, replacement).forEach(field -> {
            field.getStyleClass().add(Styles.SMALL);
            field.setAccessibleText(field.getPromptText());
            field.setPrefWidth(100);
        });
        Stream.of(matchesCase, wholeWords).forEach(box -> box.setMinWidth(Region.USE_PREF_SIZE));
        hits.getStyleClass().add("plain");
        hits.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        hits.setCellFactory(view -> new HitCell());
        hits.getSelectionModel().selectedItemProperty().addListener((item, before, hit) -> {
            if (hit != null && hit.file().isEmpty()) {
                reveal.accept(hit.place());
            } else if (hit != null) {
                showLine.accept(hit.file(), hit.line());
            }
        });
        text.setOnAction(event -> {
            hits.getSelectionModel().selectFirst();
            hits.requestFocus();
        });
        Button chosen = Controls.smallButton(
                "Replace",
                "edit-2",
                () -> replace(List.copyOf(hits.getSelectionModel().getSelectedItems())));
        chosen.disableProperty()
                .bind(hits.getSelectionModel()
                        .selectedItemProperty()
                        .isNull()
                        .or(text.textProperty().isEmpty()));
        Button all = Controls.smallButton("All", "check", () -> replace(List.copyOf(hits.getItems())));
        all.setId("replace-all");
        all.setAccessibleText("Replace all");
        all.disableProperty().bind(text.textProperty().isEmpty());
        node = new VBox(
                4,
                Controls.row(
                        Controls.growing(text), matchesCase, wholeWords, Controls.growing(replacement), chosen, all),
                summary,
                Controls.growing(hits));
        node.setPadding(new Insets(4, 6, 0, 6));
        Stream.of(text.textProperty(), matchesCase.selectedProperty(), wholeWords.selectedProperty())
                .forEach(input -> input.subscribe(() -> {
                    usages = Optional.empty();
                    refresh();
                }));
        workspace.onOpened(() -> {
            usages = Optional.empty();
            text.clear();
        });
        workspace.onChange(this::refresh);
    }

    public Node node() {
        return node;
    }

    public void focus() {
        Platform.runLater(text::requestFocus);
    }

    /** An address within a definition set's values stands for that definition. */
    public void showUsages(Address element) {
        boolean isDefinition = element.field().size() == 2;
        text.clear();
        subject = isDefinition ? "definition " + element.field().get(1) : element.describe();
        usages = Optional.of(project -> isDefinition
                ? Search.usagesOfDefinition(project, element.field().get(1))
                : ElementEdits.exists(project, element) ? Search.usages(project, element) : List.of());
        refresh();
    }

    private Search search() {
        return Search.of(text.getText(), matchesCase.isSelected(), wholeWords.isSelected());
    }

    private void refresh() {
        Supplier<Project> project = workspace.snapshot();
        boolean isIdle = text.getText().isEmpty() && usages.isEmpty();
        Function<Project, List<Search.Hit>> finder = usages.orElse(search()::in);
        searching.run(
                () -> isIdle ? List.<Search.Hit>of() : finder.apply(project.get()),
                found -> {
                    if (!found.equals(hits.getItems())) {
                        hits.getSelectionModel().clearSelection();
                        hits.getItems().setAll(found);
                    }
                    summary.setText(
                            isIdle
                                    ? "Type a table's name, a path or any other text."
                                    : usages.isPresent()
                                            ? Words.count(found.size(), "usage") + " of " + subject
                                            : found.isEmpty()
                                                    ? "Nothing matches."
                                                    : "Found in " + Words.count(found.size(), "place"));
                },
                summary::setText);
    }

    private void replace(List<Search.Hit> chosen) {
        long count = chosen.stream().filter(Search.Hit::isReplaceable).count();
        Project onDisk = workspace.snapshot().get();
        if (workspace.apply(Edit.of("Replace " + text.getText(), project -> {
            Project replaced = search().replace(onDisk, chosen, replacement.getText());
            return replaced.withFiles(project.files()
                    .plusAll(chosen.stream()
                            .filter(hit -> hit.line() > 0)
                            .map(Search.Hit::file)
                            .distinct()
                            .filter(replaced.files()::containsKey)
                            .collect(Collectors.toMap(file -> file, replaced.files()::get))));
        }))) {
            workspace
                    .notice()
                    .set("Replaced in " + Words.count(count, "place") + "."
                            + (count < chosen.size()
                                    ? " Names and references were left; renaming changes them safely."
                                    : ""));
        }
    }

    private static final class HitCell extends ListCell<Search.Hit> {
        HitCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Search.Hit hit, boolean empty) {
            super.updateItem(hit, empty);
            setGraphic(empty ? null : row(hit));
            setAccessibleText(empty ? null : where(hit) + ": " + hit.excerpt());
        }

        private static String where(Search.Hit hit) {
            return hit.file().isEmpty()
                    ? hit.place().describe()
                            + hit.place().field().stream()
                                    .reduce((outer, inner) -> inner)
                                    .map(key -> " \u00b7 " + key)
                                    .orElse("")
                    : hit.file() + (hit.line() > 0 ? ":" + hit.line() : "");
        }

        private Node row(Search.Hit hit) {
            Label place = new Label(
                    where(hit),
                    Controls.icon(
                            hit.file().isEmpty()
                                    ? ElementKinds.look(hit.place().kind()).icon()
                                    : "file-text"));
            place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            place.prefWidthProperty().bind(getListView().widthProperty().divide(2));
            place.setMinWidth(Region.USE_PREF_SIZE);
            return Controls.row(place, Controls.muted(hit.excerpt()));
        }
    }
}
