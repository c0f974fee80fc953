package org.gridloom.model.resolve;

import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;

/** Checks a job's fields once all that it inherits is known. */
final class JobChecks {
    private JobChecks() {}

    static void check(ResolvedJob job, Address address, Catalogue catalogue, Problems problems) {
        JobType type = job.type();
        if (type.key().isEmpty()) {
            problems.error(address, "the job has no type", "choose one, such as 'command'");
        } else if (!catalogue.keys().contains(type.key())) {
            problems.warning(
                    address.at("type"),
                    "job type '" + type.key() + "' is not in the catalogue",
                    Spelling.suggest(type.key(), catalogue.keys())
                            .orElse("it is exported as written, and the scheduler must know it"));
        }
        for (Field field : type.fields()) {
            if (field.required() && job.text(field).isBlank()) {
                problems.error(
                        address.at("with", field.key()), "required field '" + field.key() + "' is empty", "fill it in");
            }
        }
        if (job.is(Catalogue.SPARK)
                && job.text(Fields.SPARK_APPLICATION).endsWith(".jar")
                && job.text(Fields.SPARK_CLASS).isBlank()) {
            problems.error(
                    address.at("with", Fields.SPARK_CLASS.key()),
                    "a Spark jar needs a main class",
                    "fill in field 'class'");
        }
    }
}
