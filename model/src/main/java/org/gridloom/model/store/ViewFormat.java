package org.gridloom.model.store;

import org.gridloom.model.design.ByName;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewField;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;

/** A view's keys. */
final class ViewFormat {
    private ViewFormat() {}

    static View read(String name, Section in) {
        return new View(
                name,
                in.text("description"),
                in.choice("storage", View.Storage.class),
                in.text("location"),
                in.text("table"),
                in.text("user"),
                in.text("format"),
                in.text("delimiter"),
                in.text("collection-delimiter"),
                in.text("map-key-delimiter"),
                in.text("header"),
                in.choice("partitioned", View.Partitioning.class),
                in.table("partitions"),
                in.text("frequency"),
                in.text("done-flag"),
                ByName.of(in.entries("fields", (field, value) -> readField(in, field, value))
                        .values()),
                in.text("record-class"),
                OozieFormat.readDataset(in));
    }

    static void write(View view, SectionBuilder out) {
        SectionBuilder fields = new SectionBuilder();
        view.fields()
                .forEach(field -> fields.always(
                        field.name(),
                        field.comment().isEmpty()
                                ? SectionBuilder.scalar(field.type())
                                : new SectionBuilder()
                                        .text("type", field.type())
                                        .text("comment", field.comment())
                                        .build()));
        OozieFormat.write(
                view.oozie(),
                out.text("description", view.description())
                        .choice("storage", view.storage())
                        .text("location", view.location())
                        .text("table", view.table())
                        .text("user", view.user())
                        .text("format", view.format())
                        .text("delimiter", view.delimiter())
                        .text("collection-delimiter", view.collectionDelimiter())
                        .text("map-key-delimiter", view.mapKeyDelimiter())
                        .text("header", view.header())
                        .choice("partitioned", view.partitioned())
                        .table("partitions", view.partitions())
                        .text("frequency", view.frequency())
                        .text("done-flag", view.doneFlag())
                        .put("fields", fields.build())
                        .text("record-class", view.recordClass()));
    }

    /** A field is its type alone, or its type and a comment. */
    private static ViewField readField(Section view, String name, Yaml value) {
        return value instanceof Yaml.Mapping
                ? view.inner("field " + name, value, in -> new ViewField(name, in.text("type"), in.text("comment")))
                : new ViewField(name, view.text(name, value), "");
    }
}
