package org.gridloom.app.window.inspector;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.DateField;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.data.HiveDdl;
import org.gridloom.model.data.SampleFile;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewField;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.text.Placeholders;

/** A view's form: where its data lies, what that looks like, and what follows from both. */
record ViewForm(Form form, Workspace workspace, ScriptFiles scripts, Lens<View> view) {
    void build() {
        View now = view.get(form.project());
        form.choice(
                "Storage",
                "",
                project -> List.of(View.Storage.values()),
                View.Storage::label,
                view.at(View::storage, View::withStorage));
        form.text(
                "Location *",
                Words.label(now.storage().locationHelp())
                        + (now.storage() == View.Storage.FILES
                                ? ", such as /data/clicks/${run:date}; file: is the local disk"
                                : "")
                        + ". Linked jobs get it as ${view:" + now.name() + "}.",
                view.at(View::location, View::withLocation));
        switch (now.storage()) {
            case FILES, HIVE -> files(now);
            case JDBC -> {
                form.text("Table *", "Or a query in brackets.", view.at(View::table, View::withTable));
                form.text("User", "", view.at(View::user, View::withUser));
            }
            case KITE ->
                form.text(
                        "Record class",
                        "The Java class of its records.",
                        view.at(View::recordClass, View::withRecordClass));
            case KAFKA, ELASTICSEARCH -> {}
        }
        form.text(
                "Frequency",
                "If empty, the finest part of the date that it names.",
                view.at(View::frequency, View::withFrequency));
        form.paragraph("Description", "", 2, view.at(View::description, View::withDescription));
        form.section("Fields", !now.fields().isEmpty());
        fields(now.name());
        form.section("For a date", true);
        forADate(now);
        new OozieForms(form).view(view.at(View::oozie, View::withOozie));
    }

    private void files(View now) {
        form.choice(
                "Partitioned",
                "Adds folders such as year=2027/month=01.",
                View.Partitioning.class,
                view.at(View::partitioned, View::withPartitioned));
        form.table(
                "More partitions", "Columns, and each one's value.", view.at(View::partitions, View::withPartitions));
        form.text("Format", "csv, tsv, json, parquet, orc or avro.", view.at(View::format, View::withFormat));
        form.text("Delimiter", "For csv; a comma if empty.", view.at(View::delimiter, View::withDelimiter));
        form.choice(
                "First line",
                "",
                project -> List.of("", "true", "false"),
                header -> header.isEmpty()
                        ? "Not stated"
                        : Words.truth(header).orElse(false) ? "Names the fields" : "Holds data",
                view.at(View::header, View::withHeader));
        if (now.storage() == View.Storage.FILES) {
            form.text(
                    "Done flag",
                    "_SUCCESS if empty; 'none' means the folder itself.",
                    view.at(View::doneFlag, View::withDoneFlag));
        }
    }

    private void fields(String name) {
        Lens<ByName<ViewField>> fields = view.at(View::fields, View::withFields);
        form.table(
                "Fields", "Names and Hive types.", fields.at(all -> column(all, ViewField::type), ViewForm::retyped));
        form.add(Controls.smallButton("Read them off a sample file\u2026", "file-text", () -> {
            View before = view.get(form.project());
            scripts.read(
                    "Choose a sample of view " + name,
                    file -> SampleFile.read(before, file.toString(), new FileContent.OnDisk(file)),
                    read -> form.set("Fields", view, read));
        }));
        Label sample = Controls.hint("");
        form.onRefresh(
                project -> sample.setText(SampleFile.among(name, project.files().keySet())
                        .map(file -> "Previews read " + file + ".")
                        .orElse("Without a sample, previews find the view empty.")));
        form.add(new VBox(
                4,
                Controls.smallButton("Add a sample for previews\u2026", "folder", () -> scripts.addSample(name)),
                sample));
        form.table(
                "Comments",
                "",
                fields.at(
                        all -> column(all, ViewField::comment),
                        (all, comments) ->
                                all.map(field -> field.withComment(comments.getOrDefault(field.name(), "")))));
        form.text(
                "Between items",
                "The delimiter within arrays and maps.",
                view.at(View::collectionDelimiter, View::withCollectionDelimiter));
        form.text(
                "Between key and value",
                "The delimiter within a map's entry.",
                view.at(View::mapKeyDelimiter, View::withMapKeyDelimiter));
    }

    private void forADate(View now) {
        TextField date = DateField.of(workspace);
        form.row("Business date", "", date);
        TextArea paths = readOnly(3);
        TextArea ddl = readOnly(8);
        form.row("Instances", "The one before, its own and the next.", paths);
        if (now.storage() == View.Storage.FILES) {
            form.text("Hive table", "The view's name, if empty.", view.at(View::table, View::withTable));
        }
        VBox ddlRow = form.row("Hive DDL", "", ddl);
        form.onRefresh(project -> {
            Problems problems = new Problems();
            ResolvedView resolved = Resolver.resolve(view.get(project), project, workspace.choice(), problems);
            paths.setText(resolved.locations(new ViewUse(now.name(), -1, 1)).stream()
                    .map(path -> Placeholders.at(path, workspace.date().get()))
                    .collect(joining("\n")));
            String statements = HiveDdl.of(resolved, workspace.date().get(), problems).stream()
                    .map(statement -> statement + ";")
                    .collect(joining("\n\n"));
            ddl.setText(problems.list().stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .map(Problem::text)
                    .orElse(statements));
            Controls.show(ddlRow, !statements.isEmpty());
        });
        date.textProperty().addListener((text, before, after) -> form.refresh());
    }

    /** A field that is being renamed keeps its place, and so its comment. */
    private static ByName<ViewField> retyped(ByName<ViewField> before, Map<String, String> types) {
        List<ViewField> old = before.stream().toList();
        List<String> names = List.copyOf(types.keySet());
        return ByName.of(names.stream()
                .map(name -> new ViewField(
                        name,
                        types.get(name),
                        before.find(name)
                                .or(() -> Optional.of(names.indexOf(name))
                                        .filter(any -> names.size() == old.size())
                                        .map(old::get))
                                .map(ViewField::comment)
                                .orElse("")))
                .toList());
    }

    private static Map<String, String> column(ByName<ViewField> fields, Function<ViewField, String> value) {
        return fields.stream()
                .collect(Collectors.toMap(ViewField::name, value, (one, other) -> one, LinkedHashMap::new));
    }

    private static TextArea readOnly(int lines) {
        TextArea area = Form.area(lines);
        area.setEditable(false);
        area.setWrapText(false);
        area.getStyleClass().add("code");
        return area;
    }
}
