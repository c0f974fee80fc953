package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.text.CommandWords;

/** Lays a job over its templates and property sets, and fills in its values. */
final class JobResolver {
    private final Project project;
    private final Catalogue catalogue;
    private final Problems problems;
    private final Map<String, PropertyGroups> flattenedSets = new HashMap<>();

    /** A job's settings, or some of them, and where they are written. */
    record Layer(Job job, Address address) {}

    JobResolver(Project project, Catalogue catalogue, Problems problems) {
        this.project = project;
        this.catalogue = catalogue;
        this.problems = problems;
    }

    /** Takes the layers strongest first; the last is the step's own. */
    ResolvedJob resolve(List<Layer> given, Values values, Map<String, String> ambient, String folder) {
        Address address = given.get(given.size() - 1).address();
        List<Layer> layers = withTemplates(given);
        JobType type = catalogue.type(strongest(layers, Job::type));
        PropertyGroups groups = inherited(strongest(layers, Job::propertySet), values);
        Map<String, String> properties = new LinkedHashMap<>();
        fold(groups, type.platform(), properties);
        Map<String, String> reads = new LinkedHashMap<>();
        Map<String, String> writes = new LinkedHashMap<>();
        List<String> files = new ArrayList<>();
        for (int index = layers.size() - 1; index >= 0; index--) {
            Job job = layers.get(index).job();
            Address source = layers.get(index).address();
            PropertyGroups own = values.groups(job.properties(), source);
            groups = own.over(groups);
            Map<String, String> read = values.table(job.reads(), source, "reads-paths");
            Map<String, String> written = values.table(job.writes(), source, "writes-paths");
            writePaths(read, type, properties);
            writePaths(written, type, properties);
            reads.putAll(read);
            writes.putAll(written);
            fold(own, type.platform(), properties);
            job.fields()
                    .forEach((key, value) -> writeField(type, key, value, source.at("with", key), values, properties));
            job.files().forEach(file -> files.add(values.text(file, source.at("files"))));
        }
        if (type.platform() != JobType.Platform.PROCESS) {
            foldJvm(groups.jvm(), properties);
        }
        ResolvedJob job = new ResolvedJob(type, properties, ambient, reads, writes, files);
        JobChecks.check(job, address, catalogue, problems);
        return job.withFiles(new JobFiles(project.files(), folder, address, problems).neededBy(job));
    }

    PropertyFiles.Entry resolve(PropertyFile file, Values values) {
        PropertyGroups groups = values.groups(file.properties(), Address.of(Address.Kind.PROPERTY_FILE, file.name()))
                .over(inherited(file.propertySet(), values));
        Map<String, String> properties = new LinkedHashMap<>();
        fold(groups, JobType.Platform.HADOOP, properties);
        foldJvm(groups.jvm(), properties);
        return new PropertyFiles.Entry(file.name(), properties, file.note());
    }

    private List<Layer> withTemplates(List<Layer> given) {
        List<Layer> layers = new ArrayList<>(given);
        Lineage.of(
                        strongest(given, Job::template),
                        project.templates(),
                        template -> template.job().template())
                .forEach(template ->
                        layers.add(new Layer(template.job(), Address.of(Address.Kind.TEMPLATE, template.name()))));
        return layers;
    }

    private static String strongest(List<Layer> layers, Function<Job, String> setting) {
        for (Layer layer : layers) {
            String value = setting.apply(layer.job());
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }

    private PropertyGroups inherited(String propertySet, Values values) {
        PropertyGroups groups = flattenedSets.computeIfAbsent(
                propertySet,
                name -> Lineage.of(name, project.propertySets(), PropertySet::base).stream()
                        .map(PropertySet::properties)
                        .reduce(PropertyGroups.NONE, PropertyGroups::over));
        return values.groups(groups, Address.of(Address.Kind.PROPERTY_SET, propertySet));
    }

    private void writeField(
            JobType type,
            String key,
            FieldValue value,
            Address address,
            Values values,
            Map<String, String> properties) {
        Optional<Field> field = type.field(key);
        if (field.isEmpty()) {
            List<String> keys = type.fields().stream().map(Field::key).toList();
            problems.error(
                    address,
                    "a job of type '" + type.key() + "' has no field '" + key + "'",
                    Spelling.suggest(key, keys).orElse("move it to the job's properties"));
        } else if (!field.get().accepts(value)) {
            String shape = field.get().kind() == Field.Kind.TABLE
                    ? "names with values"
                    : field.get().kind().isList() ? "a list" : "one value";
            problems.error(address, "field '" + key + "' takes " + shape, "");
        } else if (value instanceof FieldValue.Table table) {
            field.get()
                    .write(
                            new FieldValue.Table(
                                    Ordered.mapValues(table.entries(), text -> values.text(text, address))),
                            properties);
        } else if (!value.isEmpty()) {
            field.get()
                    .write(
                            new FieldValue.Items(value.items().stream()
                                    .map(text -> values.text(text, address))
                                    .toList()),
                            properties);
        }
    }

    /** A named path is a property too, and a parameter of a script. */
    private static void writePaths(Map<String, String> paths, JobType type, Map<String, String> properties) {
        if (!paths.isEmpty()) {
            properties.putAll(paths);
            type.field("parameters").ifPresent(parameters -> parameters.write(new FieldValue.Table(paths), properties));
        }
    }

    private static void fold(PropertyGroups groups, JobType.Platform platform, Map<String, String> properties) {
        properties.putAll(groups.plain());
        if (platform == JobType.Platform.HADOOP) {
            groups.hadoop().forEach((name, value) -> properties.put(JobType.HADOOP_PREFIX + name, value));
        }
    }

    private static void foldJvm(Map<String, String> jvm, Map<String, String> properties) {
        jvm.forEach((name, value) -> properties.merge(
                Fields.JVM_OPTIONS.property(),
                CommandWords.quote("-D" + name + "=" + value),
                (earlier, next) -> earlier + " " + next));
    }
}
