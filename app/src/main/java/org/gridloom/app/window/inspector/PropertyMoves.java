package org.gridloom.app.window.inspector;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.Inheritance;

/** Moves one of a job's values into a property set, so that the job runs as it did. */
record PropertyMoves(Lens<Job> job, String scope) {
    FieldHelpers.Mover of(Field field) {
        return (control, set) -> move(
                set,
                own -> {
                    Map<String, String> properties = new LinkedHashMap<>();
                    Optional.ofNullable(own.fields().get(field.key()))
                            .filter(field::accepts)
                            .ifPresent(value -> field.write(value, properties));
                    return PropertyGroups.NONE.withPlain(properties);
                },
                own -> own.withField(field.key(), new FieldValue.Text("")));
    }

    FieldHelpers.Mover of(
            Function<PropertyGroups, Map<String, String>> group,
            BiFunction<PropertyGroups, Map<String, String>, PropertyGroups> withGroup) {
        return (control, set) -> {
            String key = KeyValueTable.keyOf(control);
            return move(
                    set,
                    own -> withGroup.apply(
                            PropertyGroups.NONE,
                            Optional.ofNullable(group.apply(own.properties()).get(key))
                                    .map(value -> Map.of(key, value))
                                    .orElse(Map.of())),
                    own -> own.withProperties(
                            withGroup.apply(own.properties(), Ordered.without(group.apply(own.properties()), key))));
        };
    }

    private Edit move(String name, Function<Job, PropertyGroups> taken, UnaryOperator<Job> without) {
        return Edit.of("Move to " + name, project -> {
            Job before = job.get(project);
            PropertyGroups moved = taken.apply(before);
            if (moved.isEmpty()) {
                throw new Failure("That field is empty.");
            }
            List<JobTemplate> templates = Lineage.of(
                    before.template(),
                    scope,
                    project.templates(),
                    template -> template.job().template());
            List<PropertySet> followed = Stream.concat(
                            Stream.of(
                                    Lineage.of(before.propertySet(), scope, project.propertySets(), PropertySet::base)),
                            templates.stream()
                                    .map(template -> Lineage.of(
                                            template.job().propertySet(),
                                            RelativePath.parent(template.name()),
                                            project.propertySets(),
                                            PropertySet::base)))
                    .filter(chain -> !chain.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            boolean follows = followed.stream().anyMatch(set -> set.name().equals(name));
            PropertySet set = project.propertySets()
                    .find(name)
                    .orElse(PropertySet.named(name)
                            .withBase(followed.stream()
                                    .findFirst()
                                    .map(base -> Lineage.reference(
                                            base.name(), RelativePath.parent(name), project.propertySets()))
                                    .orElse("")));
            if (!follows && !followed.isEmpty() && project.propertySets().has(name)) {
                throw new Failure("The job follows the set '" + followed.get(0).name()
                        + "'; choose that, one of its bases, or a new set.");
            }
            if (!set.properties().over(moved).equals(moved.over(set.properties()))) {
                throw new Failure("The set '" + name + "' gives that another value.");
            }
            Project result = project.withPropertySets(project.propertySets()
                    .with(set.withProperties(set.properties().over(moved))));
            Job after = follows
                    ? without.apply(before)
                    : without.apply(before).withPropertySet(Lineage.reference(name, scope, result.propertySets()));
            Map<String, Inheritance.Inherited> inherited = Inheritance.of(result, "", after, scope, Optional.empty());
            Inheritance.names(moved).keySet().stream()
                    .map(inherited::get)
                    .map(Inheritance.Inherited::source)
                    .filter(source -> !source.equals(Address.of(Address.Kind.PROPERTY_SET, name)))
                    .findFirst()
                    .ifPresent(stronger -> {
                        throw new Failure("The value from " + stronger.describe() + " would beat it.");
                    });
            return job.writer().apply(result, after);
        });
    }
}
