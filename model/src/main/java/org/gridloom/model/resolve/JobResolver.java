package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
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

    /**
     * Where a job runs.
     *
     * @param position the path of the workflow's use, whose property sets and templates beat those around the workflow itself
     */
    record Site(Workflow workflow, String position, Map<String, String> ambient, String folder) {}

    JobResolver(Project project, Problems problems) {
        this.project = project;
        this.catalogue = Catalogue.of(project);
        this.problems = problems;
    }

    /** Takes the layers strongest first; the last is the step's own. */
    ResolvedJob resolve(List<Layer> given, Values values, Site site) {
        Address address = given.get(given.size() - 1).address();
        List<Layer> layers = new ArrayList<>(given);
        Lineage.of(
                        fullName(given, Job::template, site, project.templates()),
                        "",
                        project.templates(),
                        template -> template.job().template())
                .forEach(template ->
                        layers.add(new Layer(template.job(), Address.of(Address.Kind.TEMPLATE, template.name()))));
        JobType type = catalogue.type(
                strongest(layers, Job::type).map(layer -> layer.job().type()).orElse(""));
        String set = fullName(layers, Job::propertySet, site, project.propertySets());
        PropertyGroups inherited = inherited(set, values);
        Settings own = new Settings(type, values);
        for (int index = layers.size() - 1; index >= 0; index--) {
            own.lay(layers.get(index));
        }
        own.required.stream()
                .filter(name -> !own.properties.containsKey(name))
                .forEach(name -> problems.error(
                        address.at("requires"),
                        "required parameter '" + name + "' is not set on the job itself",
                        "set it there; an inherited value does not count"));

        Map<String, String> properties = new LinkedHashMap<>();
        fold(inherited, type.platform(), properties);
        if (!type.equals(CoreTypes.GENERIC)) {
            properties.remove("type");
        }
        if (own.properties.containsKey(Fields.COMMAND_LINES.property())) {
            Fields.COMMAND_LINES.write(new FieldValue.Items(List.of()), properties);
        }
        properties.putAll(own.properties);
        if (type.takesJvmProperties()) {
            foldJvm(own.groups.over(inherited).jvm(), properties);
        }
        ResolvedJob job = new ResolvedJob(
                type,
                properties,
                site.ambient(),
                new PropertySet(set, "", inherited),
                own.reads,
                own.writes,
                own.files);
        new JobChecks(job, address, site.workflow().naming(), problems).check(catalogue);
        return job.withFiles(new JobFiles(project.files(), site.folder(), address, problems).neededBy(job));
    }

    PropertyFiles.Entry resolve(PropertyFile file, String path, Values values) {
        Address address = Address.of(Address.Kind.PROPERTY_FILE, file.name());
        String set = nearest(
                file.propertySet(),
                RelativePath.parent(path),
                RelativePath.parent(file.name()),
                project.propertySets());
        PropertyGroups groups = values.groups(file.properties(), address).over(inherited(set, values));
        if (groups.isEmpty()) {
            problems.warning(address, "it is empty", "add a property, or remove it");
        }
        Map<String, String> properties = new LinkedHashMap<>();
        fold(groups, JobType.Platform.HADOOP, properties);
        foldJvm(groups.jvm(), properties);
        return new PropertyFiles.Entry(path, properties, file.note());
    }

    private static String fullName(List<Layer> layers, Function<Job, String> reference, Site site, ByName<?> elements) {
        return strongest(layers, reference)
                .map(layer -> nearest(
                        reference.apply(layer.job()),
                        site.position(),
                        layer.address().kind() == Address.Kind.TEMPLATE
                                ? RelativePath.parent(layer.address().name())
                                : layer.address().name(),
                        elements))
                .orElse("");
    }

    private static String nearest(String name, String position, String writtenIn, ByName<?> elements) {
        Optional<String> around = Lineage.find(name, position, elements).map(Named::name);
        return around.filter(found -> !found.equals(name))
                .or(() -> Lineage.find(name, writtenIn, elements).map(Named::name))
                .orElse("");
    }

    private static Optional<Layer> strongest(List<Layer> layers, Function<Job, String> setting) {
        for (Layer layer : layers) {
            if (!setting.apply(layer.job()).isEmpty()) {
                return Optional.of(layer);
            }
        }
        return Optional.empty();
    }

    private PropertyGroups inherited(String propertySet, Values values) {
        PropertyGroups groups = flattenedSets.computeIfAbsent(
                propertySet,
                name -> Lineage.of(name, "", project.propertySets(), PropertySet::base).stream()
                        .map(PropertySet::properties)
                        .reduce(PropertyGroups.NONE, PropertyGroups::over));
        return values.groups(groups, Address.of(Address.Kind.PROPERTY_SET, propertySet));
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

    /** What a job sets itself, gathered from its weakest layer to its strongest. */
    private final class Settings {
        private final JobType type;
        private final Values values;
        private final Map<String, String> properties = new LinkedHashMap<>();
        private final Map<String, String> reads = new LinkedHashMap<>();
        private final Map<String, String> writes = new LinkedHashMap<>();
        private final List<String> files = new ArrayList<>();
        private final List<String> required = new ArrayList<>();
        private PropertyGroups groups = PropertyGroups.NONE;

        Settings(JobType type, Values values) {
            this.type = type;
            this.values = values;
        }

        void lay(Layer layer) {
            Job job = layer.job();
            Address source = layer.address();
            addPaths(values.table(job.reads(), source, "reads-paths"), reads);
            addPaths(values.table(job.writes(), source, "writes-paths"), writes);
            PropertyGroups own = values.groups(job.properties(), source);
            groups = own.over(groups);
            fold(own, type.platform(), properties);
            job.fields().forEach((key, value) -> addField(key, value, source.at("with", key)));
            job.files().forEach(file -> files.add(values.text(file, source.at("files"))));
            required.addAll(job.requires());
        }

        /** A named path is a property too, and a parameter of a script. */
        private void addPaths(Map<String, String> paths, Map<String, String> side) {
            if (!paths.isEmpty()) {
                side.putAll(paths);
                properties.putAll(paths);
                type.pathParameters()
                        .ifPresent(parameters -> parameters.write(new FieldValue.Table(paths), properties));
            }
        }

        private void addField(String key, FieldValue value, Address address) {
            Optional<Field> field = type.field(key);
            if (field.isEmpty()) {
                List<String> keys = type.fields().stream().map(Field::key).toList();
                problems.error(
                        address,
                        "a job of type '" + type.key() + "' has no field '" + key + "'",
                        Spelling.suggest(key, keys).orElse("move it to the job's properties"));
            } else if (!field.get().accepts(value)) {
                problems.error(
                        address,
                        "field '" + key + "' takes "
                                + (field.get().kind().isTable()
                                        ? "names with values"
                                        : field.get().kind().isList() ? "a list" : "one value"),
                        "");
            } else if (value instanceof FieldValue.Table table) {
                Map<String, String> entries = Ordered.mapValues(table.entries(), text -> values.text(text, address));
                if (field.get().kind() == Field.Kind.CACHE) {
                    addPaths(entries, reads);
                }
                field.get().write(new FieldValue.Table(entries), properties);
            } else if (!value.isEmpty()) {
                field.get()
                        .write(
                                new FieldValue.Items(value.items().stream()
                                        .map(text -> values.text(text, address))
                                        .toList()),
                                properties);
            }
        }
    }
}
