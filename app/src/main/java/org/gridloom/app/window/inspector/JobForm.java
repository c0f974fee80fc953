package org.gridloom.app.window.inspector;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.gridloom.app.window.editors.Syntax;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Inheritance;

/** A job's form, built from its type's entry in the catalogue. */
final class JobForm {
    /** Optional fields past this many are folded away until one has a value. */
    private static final int FIELDS_IN_VIEW = 3;

    private static final int MOST_INHERITED = 100;

    private final Form form;
    private final Lens<Job> job;
    private final Supplier<String> folder;
    private final ScriptFiles scripts;
    private final CdfForm cdf;
    private final Optional<Lens<Step>> step;

    JobForm(Form form, Lens<Job> job, Supplier<String> folder, ScriptFiles scripts) {
        this(form, job, folder, scripts, Optional.empty());
    }

    JobForm(Form form, Lens<Job> job, Supplier<String> folder, ScriptFiles scripts, Optional<Lens<Step>> step) {
        this.cdf = new CdfForm(form, job, step);
        this.step = step;
        this.form = form;
        this.job = job;
        this.folder = folder;
        this.scripts = scripts;
    }

    static Lens<FieldValue> valueOf(Lens<Job> job, Field field) {
        return job.at(
                current -> current.fields().getOrDefault(field.key(), new FieldValue.Text("")),
                (current, changed) -> current.withField(field.key(), changed));
    }

    static Lens<Map<String, String>> asTable(Lens<FieldValue> value) {
        return value.at(
                current -> current instanceof FieldValue.Table table ? table.entries() : Map.of(),
                (current, changed) -> new FieldValue.Table(changed));
    }

    static void properties(Form form, Lens<PropertyGroups> groups, boolean takesJvm, boolean takesHadoop) {
        PropertyGroups now = groups.get(form.project());
        form.table("Properties", "", groups.at(PropertyGroups::plain, PropertyGroups::withPlain));
        if (takesJvm || !now.jvm().isEmpty()) {
            form.table("JVM properties", "", groups.at(PropertyGroups::jvm, PropertyGroups::withJvm));
        }
        if (takesHadoop || !now.hadoop().isEmpty()) {
            form.table("Hadoop properties", "", groups.at(PropertyGroups::hadoop, PropertyGroups::withHadoop));
        }
    }

    /** The scope is the workflow or namespace that holds the job. */
    void build(String scope) {
        Job now = job.get(form.project());
        settings(Catalogue.typeOf(now, scope, form.project()), scope);
        form.section("Type and template", !now.template().isEmpty());
        form.choice(
                "Type",
                "",
                project -> Stream.concat(Stream.of(""), Catalogue.of(project).keys().stream())
                        .toList(),
                key -> key.isEmpty()
                        ? "From the template"
                        : Catalogue.of(form.project()).type(key).label(),
                job.at(Job::type, Job::withType));
        form.reference(
                "Template",
                "Fills in the fields and properties that the job leaves empty.",
                Address.Kind.TEMPLATE,
                scope,
                job.at(Job::template, Job::withTemplate));
        form.names(
                "Required properties",
                "Names that it, and each job that follows it, must set.",
                job.at(Job::requires, Job::withRequires));
    }

    /** All but its type and template. */
    void settings(JobType type, String scope) {
        Job now = job.get(form.project());
        Map<Boolean, List<Field>> inView = type.fields().stream()
                .filter(field -> !cdf.shows(field))
                .collect(Collectors.partitioningBy(field -> field.required()
                        || now.fields().containsKey(field.key())
                        || (type.fields().indexOf(field) < FIELDS_IN_VIEW && !field.equals(Fields.RETRIES))));
        PropertyMoves moves = new PropertyMoves(job, scope);
        Function<Project, Map<String, Inheritance.Inherited>> inherited = project ->
                Inheritance.of(project, form.grid(), job.get(project), scope, step.map(own -> own.get(project)));
        Consumer<Field> show = field -> {
            field(field);
            form.rowOf(List.of(Form.keyOf(field.label()))).ifPresent(row -> {
                form.keyed(field.key(), row).setUserData(field.kind().isTable() ? null : moves.of(field));
                row.getChildren()
                        .add(
                                2,
                                form.showing(
                                        project -> Optional.ofNullable(
                                                        inherited.apply(project).get(field.property()))
                                                .filter(any -> !job.get(project)
                                                        .fields()
                                                        .containsKey(field.key())),
                                        value -> value.stream()
                                                .map(own -> form.sources().of("", own))
                                                .toList()));
            });
        };
        inView.get(true).forEach(show);
        now.fields().keySet().stream().filter(key -> type.field(key).isEmpty()).forEach(this::strayField);
        if (type.equals(CoreTypes.CDF)) {
            cdf.keys();
        }
        if (!inView.get(false).isEmpty()) {
            form.section("More options", false);
            inView.get(false).forEach(show);
        }
        properties(type, scope, moves, inherited);
        paths();
    }

    private void properties(
            JobType type,
            String scope,
            PropertyMoves moves,
            Function<Project, Map<String, Inheritance.Inherited>> inherited) {
        Job now = job.get(form.project());
        form.section(
                "Properties", !now.propertySet().isEmpty() || !now.properties().equals(PropertyGroups.NONE));
        form.reference(
                "Property set",
                "Fills in what the job does not set itself.",
                Address.Kind.PROPERTY_SET,
                scope,
                job.at(Job::propertySet, Job::withPropertySet));
        properties(
                form,
                job.at(Job::properties, Job::withProperties),
                type.takesJvmProperties(),
                type.platform() == JobType.Platform.HADOOP);
        Map.of(
                        "properties",
                        moves.of(PropertyGroups::plain, PropertyGroups::withPlain),
                        "jvm-properties",
                        moves.of(PropertyGroups::jvm, PropertyGroups::withJvm),
                        "hadoop-properties",
                        moves.of(PropertyGroups::hadoop, PropertyGroups::withHadoop))
                .forEach((key, mover) -> form.rowOf(List.of(key)).ifPresent(row -> row.setUserData(mover)));
        form.add(form.showing(
                project -> {
                    Map<String, Inheritance.Inherited> others = new LinkedHashMap<>(inherited.apply(project));
                    others.keySet()
                            .removeAll(Inheritance.names(job.get(project).properties())
                                    .keySet());
                    others.keySet()
                            .removeIf(name -> type.fields().stream()
                                    .anyMatch(field -> field.property().equals(name)));
                    return others;
                },
                others -> others.entrySet().stream()
                        .limit(MOST_INHERITED)
                        .map(entry -> form.sources().of(entry.getKey(), entry.getValue()))
                        .toList()));
    }

    private void paths() {
        Job now = job.get(form.project());
        form.section(
                "Paths and files",
                !now.reads().isEmpty()
                        || !now.writes().isEmpty()
                        || !now.files().isEmpty());
        form.table("Paths read", "", job.at(Job::reads, Job::withReads));
        form.table(
                "Paths written",
                "Each becomes a property, and a script's parameter.",
                job.at(Job::writes, Job::withWrites));
        form.lines(
                "Extra files",
                "Project files that it needs but does not name, one a line.",
                job.at(Job::files, Job::withFiles));
    }

    private void field(Field field) {
        String label = field.label() + (field.required() ? " *" : "");
        Lens<FieldValue> value = valueOf(job, field);
        Lens<String> text = value.at(
                current -> String.join(" ", current.items()), (current, changed) -> new FieldValue.Text(changed));
        Lens<List<String>> items = value.at(FieldValue::items, (current, changed) -> new FieldValue.Items(changed));
        switch (field.kind()) {
            case TEXT, ARGUMENTS -> form.text(label, field.help(), text);
            case CODE -> {
                if (field.equals(Fields.CDF_SQL)) {
                    cdf.sql(label, field.help(), text);
                } else {
                    form.code(
                            label,
                            field.help(),
                            field.key().matches(".*(query|sql).*") ? Syntax.SQL : Syntax.PLAIN,
                            text);
                }
            }
            case COMMANDS, LINES ->
                form.lines(label, "One a line. " + field.help(), items)
                        .getStyleClass()
                        .add("code");
            case TABLE, CACHE -> form.table(label, field.help(), asTable(value));
            case FILE ->
                form.text(label, field.help(), text)
                        .getChildren()
                        .add(Controls.row(
                                Controls.smallButton(
                                        "Choose\u2026",
                                        "folder",
                                        () -> scripts.add(folder.get(), path -> form.set(label, text, path))),
                                Controls.smallButton(
                                        "Edit",
                                        "edit-2",
                                        () -> scripts.edit(RelativePath.join(
                                                folder.get(),
                                                form.sources().withDefaults(text.get(form.project())))))));
            case FILES, PATHS ->
                form.lines(label, "One a line. " + field.help(), items)
                        .getChildren()
                        .add(Controls.smallButton(
                                "Add\u2026",
                                "folder",
                                () -> scripts.add(
                                        folder.get(),
                                        path -> form.set(
                                                label,
                                                items,
                                                Stream.concat(items.get(form.project()).stream(), Stream.of(path))
                                                        .toList()))));
        }
    }

    /** A field left over from another type, which would otherwise be an error with no way to clear it. */
    private void strayField(String key) {
        Button remove = Controls.smallButton(
                "Remove the stray field '" + key + "'",
                "x",
                () -> form.set(key, job, job.get(form.project()).withField(key, new FieldValue.Text(""))));
        form.onRefresh(
                project -> Controls.show(remove, job.get(project).fields().containsKey(key)));
        form.add(remove);
    }
}
