package org.gridloom.app.window.inspector;

import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Words;

/** The form of a job type that the project declares. */
final class JobTypeForm {
    private JobTypeForm() {}

    static void build(Form form, Lens<JobType> type) {
        form.text("Label", "Its name in the palette.", type.at(JobType::label, JobType::withLabel));
        form.text(
                "Type in Azkaban",
                "The name of the server's plugin.",
                type.at(JobType::schedulerType, JobType::withSchedulerType));
        form.choice(
                "Runs on",
                "Decides whether it takes JVM and Hadoop properties.",
                JobType.Platform.class,
                type.at(JobType::platform, JobType::withPlatform));
        form.text("Help", "", type.at(JobType::help, JobType::withHelp));
        form.elements(
                "field",
                type.at(
                        current -> ByName.of(current.fields()),
                        (current, fields) -> current.withFields(fields.stream().toList())),
                key -> Field.optional(key, Words.label(key), Field.Kind.TEXT, key, ""),
                JobTypeForm::field);
    }

    private static void field(Form form, Lens<Field> field) {
        form.text("Label", "", field.at(Field::label, Field::withLabel));
        form.text(
                "Property",
                "Holds the value in Azkaban. For a table, the prefix of its properties.",
                field.at(Field::property, Field::withProperty));
        form.choice("Kind", "", Field.Kind.class, field.at(Field::kind, Field::withKind));
        form.choice("Rule", "What a value must look like.", Field.Rule.class, field.at(Field::rule, Field::withRule));
        form.flag("Required", field.at(Field::required, Field::withRequired));
        form.text("Help", "", field.at(Field::help, Field::withHelp));
    }
}
