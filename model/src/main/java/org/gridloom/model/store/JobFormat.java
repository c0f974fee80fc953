package org.gridloom.model.store;

import java.util.LinkedHashMap;
import java.util.Map;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;

/** A job's keys, as they stand in a step, a template or an override. */
final class JobFormat {
    private JobFormat() {}

    static Job read(Section in) {
        Map<String, FieldValue> fields = new LinkedHashMap<>(in.entries("with", (key, value) -> field(in, key, value)));
        fields.values().removeIf(FieldValue::isEmpty);
        return new Job(
                in.text("type"),
                in.text("template"),
                in.text("property-set"),
                fields,
                readProperties(in),
                in.table("reads-paths"),
                in.table("writes-paths"),
                in.list("files"),
                in.list("requires"));
    }

    static void write(Job job, SectionBuilder out) {
        writeKind(job, out);
        writeSettings(job, out);
    }

    static void writeKind(Job job, SectionBuilder out) {
        out.text("type", job.type()).text("template", job.template());
    }

    static void writeSettings(Job job, SectionBuilder out) {
        out.text("property-set", job.propertySet()).put("with", SectionBuilder.mapping(job.fields(), JobFormat::field));
        writeProperties(job.properties(), out);
        out.table("reads-paths", job.reads())
                .table("writes-paths", job.writes())
                .list("files", job.files())
                .list("requires", job.requires());
    }

    static Map<String, Overlay> readOverrides(Section in) {
        return in.sections(
                "overrides",
                "override",
                (path, overlay) -> new Overlay(
                        read(overlay),
                        overlay.value("after").map(any -> overlay.list("after")),
                        overlay.value("disabled").map(any -> overlay.flag("disabled"))));
    }

    static void writeOverrides(Map<String, Overlay> overrides, SectionBuilder out) {
        out.put("overrides", SectionBuilder.mapping(overrides, overlay -> {
            SectionBuilder settings = new SectionBuilder();
            overlay.after().ifPresent(sources -> settings.always("after", SectionBuilder.sequence(sources)));
            write(
                    overlay.job(),
                    settings.text(
                            "disabled", overlay.disabled().map(Object::toString).orElse("")));
            return settings.build();
        }));
    }

    static PropertyGroups readProperties(Section in) {
        return new PropertyGroups(in.table("properties"), in.table("jvm-properties"), in.table("hadoop-properties"));
    }

    static void writeProperties(PropertyGroups groups, SectionBuilder out) {
        out.table("properties", groups.plain())
                .table("jvm-properties", groups.jvm())
                .table("hadoop-properties", groups.hadoop());
    }

    private static FieldValue field(Section in, String key, Yaml value) {
        if (value instanceof Yaml.Mapping table) {
            return new FieldValue.Table(
                    Ordered.mapValues(table.entries(), entry -> in.text(entry.key(), entry.value())));
        }
        return value instanceof Yaml.Scalar scalar
                ? new FieldValue.Text(scalar.text())
                : new FieldValue.Items(in.list(key, value));
    }

    private static Yaml field(FieldValue value) {
        if (value instanceof FieldValue.Table table) {
            return SectionBuilder.mapping(table.entries(), SectionBuilder::scalar);
        }
        return value instanceof FieldValue.Text text
                ? SectionBuilder.scalar(text.text())
                : SectionBuilder.sequence(value.items());
    }
}
