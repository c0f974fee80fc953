package org.gridloom.model.resolve;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.TransferTypes;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Placeholders;

/** Checks a job's fields once all that it inherits is known. */
final class JobChecks {
    private static final Pattern ARCHIVE = Pattern.compile("(?i).*(\\.(zip|tgz|tar\\.gz|tar|jar)|})");

    private final ResolvedJob job;
    private final Address address;
    private final Problems problems;
    private final Problem.Severity severity;

    /** A job that came from Azkaban ran there with the server's own plugins and defaults, so for it these rules only warn. */
    JobChecks(ResolvedJob job, Address address, Workflow.Naming naming, Problems problems) {
        this.job = job;
        this.address = address;
        this.problems = problems;
        this.severity = naming == Workflow.Naming.QUALIFIED ? Problem.Severity.ERROR : Problem.Severity.WARNING;
    }

    void check(Catalogue catalogue) {
        JobType type = job.type();
        if (type.key().isEmpty()
                || (job.is(CoreTypes.GENERIC) && job.text(Fields.SCHEDULER_TYPE).isBlank())) {
            problems.error(
                    address.at("type"), "the job has no type, which Azkaban refuses", "choose one, such as 'command'");
            return;
        }
        if (!catalogue.keys().contains(type.key())) {
            problems.warning(
                    address.at("type"),
                    "job type '" + type.key() + "' is not in the catalogue",
                    Spelling.suggest(type.key(), catalogue.keys())
                            .orElse("it is exported as written, and the scheduler must know it"));
        }
        type.fields().forEach(this::checkField);
        if (job.is(CoreTypes.SPARK)) {
            checkSpark();
        } else if (job.is(TransferTypes.VOLDEMORT)) {
            checkVoldemort();
        } else if (job.is(TransferTypes.TO_TERADATA) || job.is(TransferTypes.FROM_TERADATA)) {
            checkTeradata();
        }
    }

    private void checkField(Field field) {
        String value = job.text(field);
        if (value.isBlank()) {
            if (field.required() && field.read(job.effective()).isEmpty()) {
                fault(field.key(), "required field '" + field.key() + "' is empty", "fill it in");
            }
        } else if (!Placeholders.mayHaveAny(value) && !field.rule().allows(value)) {
            fault(
                    field.key(),
                    "field '" + field.key() + "' cannot be '" + value + "'",
                    "write " + field.rule().expectation());
        } else if (field.equals(Fields.CACHED_ARCHIVES)) {
            job.items(field).stream()
                    .filter(path -> !ARCHIVE.matcher(path).matches())
                    .forEach(path -> fault(
                            field.key(),
                            "'" + path + "' is not an archive that Hadoop unpacks",
                            "use a zip, tgz, tar.gz, tar or jar"));
        } else if (field.kind() == Field.Kind.COMMANDS) {
            job.items(field)
                    .forEach(line -> CommandWords.shellSyntaxIn(line)
                            .ifPresent(syntax -> problems.warning(
                                    address.at("with", field.key()),
                                    "no shell runs the command, so " + syntax,
                                    "call a script, or use sh -c '...'")));
        }
    }

    private void checkSpark() {
        String application = value("application");
        if (application.endsWith(".jar") && !has("class")) {
            fault("class", "a Spark jar needs a main class", "fill in field 'class'");
        }
        if (application.endsWith(".py") && has("class")) {
            fault("class", "a PySpark application has no main class", "clear field 'class'");
        }
    }

    private void checkVoldemort() {
        boolean avro = value("avro-data").equalsIgnoreCase("true");
        for (String key : List.of("avro-key-field", "avro-value-field")) {
            if (avro && !has(key)) {
                fault(key, "Avro data needs field '" + key + "'", "fill it in");
            }
            if (!avro && has(key)) {
                problems.warning(
                        address.at("with", key),
                        "field '" + key + "' has no effect without Avro data",
                        "set 'avro-data' to true");
            }
        }
    }

    private void checkTeradata() {
        exactlyOne("credential-name", "encrypted-credential");
        if (has("encrypted-credential") && !has("key-file")) {
            fault("key-file", "an encrypted credential needs field 'key-file'", "fill it in");
        }
        if (job.is(TransferTypes.FROM_TERADATA)) {
            exactlyOne("source-table", "source-query");
        } else if (has("hive-table") || has("hive-database")) {
            Stream.of("hive-database", "hive-table")
                    .filter(key -> !has(key))
                    .forEach(key -> fault(key, "a Hive source needs field '" + key + "'", "fill it in"));
            Stream.of("source-path", "avro-schema-path", "avro-schema")
                    .filter(this::has)
                    .forEach(key -> fault(key, "a Hive source takes no field '" + key + "'", "clear it"));
            return;
        } else if (!has("source-path")) {
            fault("source-path", "it has no source", "fill in 'source-path', or 'hive-database' and 'hive-table'");
        }
        exactlyOne("avro-schema-path", "avro-schema");
    }

    private void exactlyOne(String one, String other) {
        if (has(one) == has(other)) {
            fault(
                    one,
                    "it needs exactly one of the fields '" + one + "' and '" + other + "'",
                    has(one) ? "clear one" : "fill one in");
        }
    }

    private boolean has(String key) {
        return !value(key).isBlank();
    }

    private String value(String key) {
        return job.text(job.type().field(key).orElseThrow());
    }

    private void fault(String key, String message, String fix) {
        problems.add(new Problem(severity, address.at("with", key), message, fix));
    }
}
