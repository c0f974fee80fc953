package org.gridloom.model.resolve;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;

/** What a job gets from elsewhere, as it is written there. */
public final class Inheritance {
    private Inheritance() {}

    public record Inherited(String value, Address source) {}

    /** The groups as one table, by the names under which they are inherited. */
    public static Map<String, String> names(PropertyGroups groups) {
        Map<String, String> all = new LinkedHashMap<>(groups.plain());
        groups.hadoop().forEach((name, value) -> all.put(JobType.HADOOP_PREFIX + name, value));
        groups.jvm().forEach((name, value) -> all.put("-D" + name, value));
        return all;
    }

    /** By property, whether or not the job overrides it. The step is absent for a template. */
    public static Map<String, Inherited> of(Project project, String grid, Job job, String scope, Optional<Step> step) {
        Map<String, Inherited> all = new LinkedHashMap<>();
        JobType type = Catalogue.typeOf(job, scope, project);
        BiConsumer<PropertyGroups, Address> lay = (groups, source) ->
                names(groups).forEach((name, value) -> all.putIfAbsent(name, new Inherited(value, source)));
        BiConsumer<String, String> laySet = (set, from) -> Lineage.of(
                        set, from, project.propertySets(), PropertySet::base)
                .forEach(own -> lay.accept(own.properties(), Address.of(Address.Kind.PROPERTY_SET, own.name())));
        List<JobTemplate> templates = Lineage.of(
                job.template(),
                scope,
                project.templates(),
                template -> template.job().template());
        for (JobTemplate template : templates) {
            Map<String, String> plain =
                    new LinkedHashMap<>(template.job().properties().plain());
            template.job()
                    .fields()
                    .forEach((key, value) -> type.field(key)
                            .filter(field -> field.accepts(value))
                            .ifPresent(field -> field.write(value, plain)));
            lay.accept(
                    template.job().properties().withPlain(plain), Address.of(Address.Kind.TEMPLATE, template.name()));
        }
        laySet.accept(job.propertySet(), scope);
        templates.stream()
                .filter(template -> job.propertySet().isEmpty()
                        && !template.job().propertySet().isEmpty())
                .findFirst()
                .ifPresent(
                        template -> laySet.accept(template.job().propertySet(), RelativePath.parent(template.name())));
        step.flatMap(any -> project.workflows().find(scope)).ifPresent(workflow -> {
            Stream.iterate(scope, name -> !name.isEmpty(), RelativePath::parent)
                    .flatMap(name -> project.workflows().find(name).stream())
                    .forEach(outer -> lay.accept(
                            PropertyGroups.NONE.withPlain(outer.properties()), Address.workflow(outer.name())));
            String folder = workflow.naming() == Workflow.Naming.QUALIFIED
                    ? scope
                    : step.get().folder();
            project.propertyFiles().stream()
                    .filter(file -> !file.startsOozie()
                            && file.isPresentOn(grid)
                            && ("/" + folder + "/").startsWith(("/" + file.name()).replaceFirst("[^/]*$", "")))
                    .sorted(Comparator.comparing((PropertyFile file) -> RelativePath.parent(file.name()))
                            .thenComparing(PropertyFile::name)
                            .reversed())
                    .forEach(file -> {
                        lay.accept(file.properties(), Address.of(Address.Kind.PROPERTY_FILE, file.name()));
                        laySet.accept(file.propertySet(), RelativePath.parent(file.name()));
                    });
        });
        return all;
    }
}
