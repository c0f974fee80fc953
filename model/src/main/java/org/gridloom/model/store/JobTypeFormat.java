package org.gridloom.model.store;

import java.util.Map;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Words;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;

/** The keys of a job type that a project declares. Whatever is left out follows from the type's or the field's name. */
final class JobTypeFormat {
    private JobTypeFormat() {}

    static JobType read(String key, Section in) {
        JobType plain = JobType.declared(key);
        return plain.with()
                .label(or(in.text("label"), plain.label()))
                .schedulerType(or(in.text("azkaban-type"), key))
                .platform(in.choice("platform", JobType.Platform.class))
                .help(in.text("help"))
                .fields(in.named("fields", "field", JobTypeFormat::readField).stream()
                        .toList())
                .build();
    }

    static void write(JobType type, SectionBuilder out) {
        out.text("label", unless(type.label(), Words.label(type.key())))
                .text("azkaban-type", unless(type.schedulerType(), type.key()))
                .choice("platform", type.platform())
                .text("help", type.help())
                .named(
                        "fields",
                        ByName.of(type.fields()),
                        (field, entry) -> entry.text("label", unless(field.label(), Words.label(field.key())))
                                .text("property", unless(field.property(), field.key()))
                                .choice("kind", field.kind())
                                .flag("required", field.required())
                                .choice("rule", field.rule())
                                .text("help", field.help()));
    }

    private static Field readField(String key, Section in) {
        return new Field(
                key,
                or(in.text("label"), Words.label(key)),
                in.choice("kind", Field.Kind.class),
                or(in.text("property"), key),
                in.flag("required"),
                in.choice("rule", Field.Rule.class),
                Map.of(),
                in.text("help"));
    }

    private static String or(String value, String fallback) {
        return value.isEmpty() ? fallback : value;
    }

    private static String unless(String value, String fallback) {
        return value.equals(fallback) ? "" : value;
    }
}
