package org.gridloom.app.window.inspector;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.editors.CodeEditor;
import org.gridloom.app.window.editors.PlaceholderCompletions;
import org.gridloom.app.window.editors.Syntax;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;

/** A column of labelled controls, each tied to one value of the project. Every keystroke is an edit. */
final class Form {
    /** Shows an item that is empty, since an empty line is none. */
    private static final String EMPTY_ITEM = "\u2205";

    private final Workspace workspace;
    private final VBox root = new VBox();
    private IntConsumer lineShower = line -> {};
    private final List<Consumer<Project>> refreshers = new ArrayList<>();
    private final Map<String, VBox> rows = new HashMap<>();
    private final ValueSources sources;
    private VBox current = root;
    private boolean showing;

    Form(Workspace workspace, ValueSources sources) {
        this.workspace = workspace;
        this.sources = sources;
        root.getStyleClass().addAll("form", FieldHelpers.VALUES);
    }

    static String keyOf(String label) {
        return label.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-").replaceAll("-$", "");
    }

    ValueSources sources() {
        return sources;
    }

    String grid() {
        return workspace.choice().grid();
    }

    /** The row that edits the value at those keys of a project's file. */
    Optional<VBox> rowOf(List<String> keys) {
        List<String> inner = keys.size() > 1 && keys.get(0).equals("with") ? keys.subList(1, 2) : keys;
        return inner.stream().limit(1).map(rows::get).filter(Objects::nonNull).findFirst();
    }

    /** Says which key of a project's files the row edits, where its label does not. */
    VBox keyed(String key, VBox row) {
        rows.put(key, row);
        return row;
    }

    /** Shows nodes that are made afresh whenever what they are made from changes. */
    <T> Node showing(Function<Project, T> source, Function<T, List<Node>> content) {
        VBox holder = new VBox(4);
        onRefresh(project -> {
            List<Object> from = List.of(
                    source.apply(project),
                    workspace.choice(),
                    workspace.date().get(),
                    project.definitionSets(),
                    project.profiles(),
                    project.views());
            if (!from.equals(holder.getUserData())) {
                holder.setUserData(from);
                holder.getChildren().setAll(content.apply(source.apply(project)));
                Controls.show(holder, !holder.getChildren().isEmpty());
            }
        });
        return holder;
    }

    Node node() {
        return root;
    }

    Project project() {
        return workspace.project();
    }

    /** Points at a line of the code that the form edits. */
    void showLine(int line) {
        lineShower.accept(line);
    }

    void onShowLine(IntConsumer shower) {
        lineShower = shower;
    }

    void refresh() {
        showing = true;
        refreshers.forEach(refresher -> refresher.accept(workspace.project()));
        showing = false;
    }

    void onRefresh(Consumer<Project> refresher) {
        refreshers.add(refresher);
    }

    void add(Node node) {
        current.getChildren().add(node);
    }

    void addAtEnd(Node node) {
        root.getChildren().add(node);
    }

    /** What follows goes into a section that can be folded away. */
    void section(String title, boolean open) {
        current = new VBox();
        current.getStyleClass().add("form-section");
        root.getChildren().add(Folding.section(title, current, open));
    }

    /** Returns the row, to which a hint or buttons can be added. */
    VBox row(String label, String help, Node control) {
        Label caption = new Label(label);
        caption.getStyleClass().add("caption");
        caption.setLabelFor(control);
        String key = keyOf(label);
        control.setId("field-" + key);
        VBox row = new VBox(3, caption, control);
        rows.put(key, row);
        if (!help.isEmpty()) {
            row.getChildren().add(Controls.hint(help));
        }
        add(row);
        return row;
    }

    VBox text(String label, String help, Lens<String> value) {
        TextField field = new TextField();
        bind(label, field, value, KeyValueTable::oneLine, KeyValueTable::fromOneLine);
        return withResult(row(label, help, field), field);
    }

    VBox paragraph(String label, String help, int lines, Lens<String> value) {
        TextArea area = area(lines);
        bind(label, area, value, text -> text, text -> text);
        return row(label, help, area);
    }

    VBox code(String label, String help, Syntax syntax, Lens<String> value) {
        CodeEditor editor =
                new CodeEditor(syntax, new PlaceholderCompletions(workspace), edited -> set(label, value, edited));
        editor.node().setPrefSize(100, 260);
        onRefresh(project -> editor.show(value.get(project)));
        return row(label, help, editor.node());
    }

    /** One item a line. */
    VBox lines(String label, String help, Lens<List<String>> value) {
        TextArea area = area(3);
        onRefresh(project -> area.setPrefRowCount(Math.min(
                16,
                Math.max(
                        2,
                        value.get(project).stream()
                                        .mapToInt(item -> 1 + item.length() / 34)
                                        .sum()
                                + 1))));
        bind(
                label,
                area,
                value,
                items -> items.stream()
                        .map(item -> item.isBlank() ? EMPTY_ITEM + item : KeyValueTable.oneLine(item))
                        .collect(joining("\n")),
                text -> text.lines()
                        .filter(line -> !line.isBlank())
                        .map(line -> KeyValueTable.fromOneLine(line.replaceFirst("^" + EMPTY_ITEM, "")))
                        .toList());
        return withResult(row(label, help, area), area);
    }

    /** Names with commas between them. */
    void names(String label, String help, Lens<List<String>> value) {
        TextField field = new TextField();
        bind(label, field, value, items -> String.join(", ", items), Words::list);
        row(label, help, field);
    }

    VBox table(String label, String help, Lens<Map<String, String>> value) {
        KeyValueTable table = new KeyValueTable(entries -> set(label, value, entries));
        onRefresh(project -> table.show(value.get(project)));
        VBox row = row(label, help, table.node());
        row.getChildren()
                .add(
                        2,
                        showing(
                                value::get,
                                entries -> sources.of(entries.entrySet().stream()
                                        .filter(entry ->
                                                !sources.of(entry.getValue()).isEmpty())
                                        .map(entry -> "\n" + entry.getKey() + " = " + entry.getValue())
                                        .collect(joining()))));
        return row;
    }

    void flag(String label, Lens<Boolean> value) {
        CheckBox box = new CheckBox(label);
        onRefresh(project -> box.setSelected(value.get(project)));
        box.setOnAction(event -> workspace.apply(edit(label, value, box.isSelected())));
        add(box);
    }

    <T> void choice(
            String label, String help, Function<Project, List<T>> options, Function<T, String> names, Lens<T> value) {
        ComboBox<T> box = Controls.choices(List.of(), names);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(100);
        onRefresh(project -> {
            List<T> items = Stream.concat(options.apply(project).stream(), Stream.of(value.get(project)))
                    .distinct()
                    .toList();
            if (!box.getItems().equals(items)) {
                box.getItems().setAll(items);
            }
            box.setValue(value.get(project));
        });
        box.valueProperty().addListener((property, before, after) -> {
            if (!showing && after != null) {
                workspace.apply(edit(label, value, after));
            }
        });
        row(label, help, box);
    }

    /** A choice among the project's elements of one kind, or none of them. */
    void reference(String label, String help, Address.Kind kind, Lens<String> value) {
        reference(label, help, kind, "", value);
    }

    /** The same, with each name as it is written within the scope. */
    void reference(String label, String help, Address.Kind kind, String scope, Lens<String> value) {
        choice(
                label,
                help,
                project -> {
                    ByName<?> elements = ElementEdits.elements(project, kind);
                    return Stream.concat(
                                    Stream.of(""),
                                    elements.names().stream().map(name -> Lineage.reference(name, scope, elements)))
                            .toList();
                },
                name -> name.isEmpty() ? "None" : name,
                value);
    }

    <E extends Enum<E>> void choice(String label, String help, Class<E> type, Lens<E> value) {
        choice(
                label,
                help,
                project -> List.of(type.getEnumConstants()),
                constant -> Words.label(Words.of(constant)),
                value);
    }

    /** A folding section for each key, built again whenever the keys change. */
    void sections(Function<Project, Collection<String>> keys, BiConsumer<Form, String> content) {
        VBox holder = new VBox(8);
        Map<String, Form> parts = new LinkedHashMap<>();
        onRefresh(project -> {
            List<String> wanted = List.copyOf(keys.apply(project));
            if (!wanted.equals(List.copyOf(parts.keySet()))) {
                parts.clear();
                holder.getChildren().clear();
                for (String key : wanted) {
                    Form part = new Form(workspace, sources);
                    content.accept(part, key);
                    parts.put(key, part);
                    holder.getChildren()
                            .add(Folding.section(
                                    key, part.node(), wanted.size() == 1 || key.equals(wanted.get(wanted.size() - 1))));
                }
            }
            parts.values().forEach(Form::refresh);
        });
        add(holder);
    }

    /** A section for each element, and the means to add and remove them. */
    <T extends Named> void elements(
            String noun, Lens<ByName<T>> all, Function<String, T> blank, BiConsumer<Form, Lens<T>> content) {
        sections(project -> all.get(project).names(), (part, name) -> {
            content.accept(part, all.at(elements -> elements.get(name), ByName::with));
            part.addAtEnd(Controls.button(
                    "Remove",
                    "x",
                    () -> workspace.apply(edit(noun, all, all.get(project()).without(List.of(name))))));
        });
        TextField name = new TextField();
        name.setOnAction(event -> {
            String typed = name.getText().strip();
            if (!typed.isEmpty() && !all.get(project()).has(typed)) {
                name.clear();
                workspace.apply(edit(noun, all, all.get(project()).with(blank.apply(typed))));
            }
        });
        row("New " + noun, "Type its name and press Enter.", name);
    }

    <T> void set(String label, Lens<T> value, T changed) {
        if (!showing) {
            workspace.apply(edit(label, value, changed).merging(System.identityHashCode(value) + label));
        }
    }

    private static <T> Edit edit(String label, Lens<T> value, T changed) {
        return Edit.of(
                "Change " + label.replace(" *", "").toLowerCase(Locale.ROOT),
                project -> value.writer().apply(project, changed));
    }

    private <T> void bind(
            String label,
            TextInputControl control,
            Lens<T> value,
            Function<T, String> format,
            Function<String, T> parse) {
        onRefresh(project -> {
            if (!parse.apply(control.getText()).equals(value.get(project))) {
                control.setText(format.apply(value.get(project)));
            }
        });
        control.textProperty().addListener((text, before, after) -> set(label, value, parse.apply(after)));
    }

    private VBox withResult(VBox row, TextInputControl control) {
        row.getChildren().add(2, showing(project -> control.getText(), sources::of));
        return row;
    }

    static TextArea area(int lines) {
        TextArea area = new TextArea();
        area.setPrefRowCount(lines);
        area.setPrefColumnCount(10);
        area.setWrapText(true);
        return area;
    }
}
