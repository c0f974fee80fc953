package org.gridloom.app.window.inspector;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.app.window.editors.CodeEditor;
import org.gridloom.app.window.editors.SqlCompletions;
import org.gridloom.app.window.editors.Syntax;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.catalogue.CdfKey;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.CdfLinks;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.RunDate;

/** The parts of a CDF app's form that come from CDF's keys and from the views that it is linked to. */
final class CdfForm {
    private final Form form;
    private final Lens<Job> job;
    private final Optional<Lens<Step>> step;

    /** A template or an override has no step, and so no links. */
    CdfForm(Form form, Lens<Job> job, Optional<Lens<Step>> step) {
        this.form = form;
        this.job = job;
        this.step = step;
    }

    /** Whether {@link #keys} shows the field. */
    boolean shows(Field field) {
        boolean ofLinks = field.equals(Fields.CDF_SOURCES) || field.equals(Fields.CDF_OUTPUTS);
        return ofLinks ? step.isPresent() : !CdfKeys.in(field).isEmpty();
    }

    void sql(String label, String help, Lens<String> text) {
        CodeEditor editor = new CodeEditor(
                Syntax.SQL,
                new SqlCompletions(this::tables, this::placeholders),
                edited -> form.set(label, text, edited));
        editor.node().setPrefSize(100, 260);
        form.onShowLine(editor::selectLine);
        form.onRefresh(project -> editor.show(text.get(project)));
        form.row(label, help + " Ctrl+Space completes.", editor.node());
    }

    void keys() {
        step.ifPresent(linked -> {
            side("Source", Fields.CDF_SOURCES, project -> linked.get(project).reads());
            side("Output", Fields.CDF_OUTPUTS, project -> linked.get(project).writes());
        });
        for (CdfKey.Scope scope :
                List.of(CdfKey.Scope.TRANSFORMATION, CdfKey.Scope.APPLICATION, CdfKey.Scope.ENVIRONMENT)) {
            Lens<Map<String, String>> values = table(scope.field());
            List<CdfKey> keys =
                    CdfKeys.ALL.stream().filter(key -> key.scope() == scope).toList();
            form.section(Words.label(Words.of(scope)), false);
            keys.forEach(key -> field(form, key, values));
            if (scope != CdfKey.Scope.TRANSFORMATION) {
                otherKeys(form, CdfKeys.in(scope.field()), values);
            }
        }
    }

    private void side(String noun, Field field, Function<Project, List<ViewUse>> uses) {
        Lens<CdfLinks> links = table(field).at(CdfLinks::new, (old, changed) -> changed.table());
        Function<Project, Map<String, View>> views = project -> views(project, uses.apply(project));
        form.sections(
                project -> Stream.concat(views.apply(project).keySet().stream(), links.get(project).names().stream())
                        .distinct()
                        .map(link -> noun + " " + link + " \u00b7 "
                                + Optional.ofNullable(views.apply(project).get(link))
                                        .map(view -> view.storage().label())
                                        .orElse("not linked"))
                        .toList(),
                (part, title) -> {
                    String link = title.substring(noun.length() + 1, title.lastIndexOf(" \u00b7 "));
                    Map<String, View> linked = views.apply(form.project());
                    if (linked.containsKey(link)) {
                        entry(
                                part,
                                field,
                                linked.get(link),
                                links.at(all -> all.keysOf(link), (all, keys) -> all.with(link, keys)));
                    } else {
                        strayKeys(part, link, linked.keySet(), links);
                    }
                });
    }

    private static void entry(Form part, Field field, View view, Lens<Map<String, String>> values) {
        Map<Boolean, List<CdfKey>> fromView = CdfKeys.in(field).stream()
                .filter(key -> key.storages().contains(view.storage()))
                .collect(Collectors.partitioningBy(CdfKey::comesFromView));
        part.add(Controls.hint(
                fromView.get(true).isEmpty()
                        ? "CDF cannot use such a view."
                        : fromView.get(true).stream()
                                .map(CdfKey::name)
                                .collect(joining(", ", "The view gives ", "."))));
        fromView.get(false).forEach(key -> field(part, key, values));
        otherKeys(part, fromView.get(false), values);
    }

    /** Keys that stayed behind when their view was unlinked or renamed. */
    private static void strayKeys(Form part, String link, Set<String> linked, Lens<CdfLinks> links) {
        Consumer<UnaryOperator<CdfLinks>> apply =
                change -> part.set("Keys", links, change.apply(links.get(part.project())));
        linked.forEach(other -> part.add(Controls.button(
                "Give them to " + other, "corner-down-right", () -> apply.accept(all -> all.moved(link, other)))));
        part.add(Controls.button("Remove these keys", "x", () -> apply.accept(all -> all.with(link, Map.of()))));
    }

    private static void field(Form part, CdfKey key, Lens<Map<String, String>> values) {
        Lens<String> value = values.at(
                all -> all.getOrDefault(key.name(), ""),
                (all, text) -> text.isEmpty() ? Ordered.without(all, key.name()) : Ordered.with(all, key.name(), text));
        String help = key.name() + ": " + key.explanation();
        if (key.rule() == Field.Rule.TRUE_OR_FALSE) {
            part.choice(
                    key.label(),
                    help,
                    project -> List.of("", "true", "false"),
                    word -> word.isEmpty() ? "Default (" + key.fallback() + ")" : word,
                    value);
        } else {
            part.text(key.label(), help + (key.fallback().isEmpty() ? "" : " Default: " + key.fallback()), value);
        }
    }

    private static void otherKeys(Form part, List<CdfKey> shown, Lens<Map<String, String>> values) {
        Set<String> names = shown.stream().map(CdfKey::name).collect(toSet());
        part.table(
                "Other keys",
                "Exported as they stand. Those that start with _ record how an imported file was written.",
                values.at(
                        all -> filtered(all, name -> !names.contains(name)),
                        (all, others) -> Ordered.merged(
                                filtered(all, name -> names.contains(name) || others.containsKey(name)), others)));
    }

    private static Map<String, String> filtered(Map<String, String> all, Predicate<String> wanted) {
        Map<String, String> kept = new LinkedHashMap<>(all);
        kept.keySet().removeIf(wanted.negate());
        return kept;
    }

    private Lens<Map<String, String>> table(Field field) {
        return JobForm.asTable(JobForm.valueOf(job, field));
    }

    /** By the names of their links. */
    private static Map<String, View> views(Project project, List<ViewUse> uses) {
        Map<String, View> views = new LinkedHashMap<>();
        uses.forEach(use ->
                project.views().find(use.view()).ifPresent(view -> views.put(CdfLinks.name(use, uses), view)));
        return views;
    }

    private Map<String, List<String>> tables() {
        Project project = form.project();
        CdfLinks links = new CdfLinks(table(Fields.CDF_SOURCES).get(project));
        Map<String, List<String>> tables = new LinkedHashMap<>();
        views(project, step.map(linked -> linked.get(project).reads()).orElse(List.of()))
                .forEach((link, view) -> {
                    Map<String, String> keys = links.keysOf(link);
                    String name = CdfLinks.tableName(view, link, keys);
                    tables.put(
                            name.matches("\\w+") ? name : "`" + name + "`",
                            Stream.concat(
                                            view.fields().names().stream(),
                                            Words.list(keys.getOrDefault("optional_fields", "")).stream())
                                    .toList());
                });
        return tables;
    }

    private Map<String, String> placeholders() {
        Map<String, String> placeholders = new LinkedHashMap<>();
        form.project().definitionSets().stream()
                .flatMap(set -> set.values().keySet().stream())
                .forEach(name -> placeholders.put(new Piece.Definition(name).source(), "definition"));
        placeholders.put(RunDate.of(RunDate.ISO_DATE).source(), "business date");
        return placeholders;
    }
}
