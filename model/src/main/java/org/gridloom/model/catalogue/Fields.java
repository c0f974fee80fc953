package org.gridloom.model.catalogue;

import static org.gridloom.model.catalogue.Field.Kind.ARGUMENTS;
import static org.gridloom.model.catalogue.Field.Kind.CODE;
import static org.gridloom.model.catalogue.Field.Kind.COMMANDS;
import static org.gridloom.model.catalogue.Field.Kind.FILE;
import static org.gridloom.model.catalogue.Field.Kind.FILES;
import static org.gridloom.model.catalogue.Field.Kind.TABLE;
import static org.gridloom.model.catalogue.Field.Kind.TEXT;
import static org.gridloom.model.catalogue.Field.optional;
import static org.gridloom.model.catalogue.Field.required;

import java.util.Map;
import org.gridloom.model.design.Words;

/** The fields that exporters ask jobs for. */
public final class Fields {
    public static final Field COMMAND_LINES = required(
            "commands",
            "Commands",
            COMMANDS,
            "command",
            "Run in order, without a shell. Quotes group words; for pipes, call a script.");
    public static final Field ENVIRONMENT =
            optional("environment", "Environment", TABLE, "env.", "Environment variables.");
    public static final Field RETRIES = optional(
                    "retries", "Retries", TEXT, "retries", "Extra attempts after a failure.")
            .withRule(Field.Rule.COUNT);
    public static final Field RETRY_PAUSE = optional(
                    "retry-pause", "Pause before a retry", TEXT, "retry.backoff", "In milliseconds.")
            .withRule(Field.Rule.COUNT);

    public static final Field SCHEDULER_TYPE =
            required("type", "Scheduler's type", TEXT, "type", "The name of the job type in Azkaban.");

    public static final Field MAIN_CLASS =
            required("class", "Main class", TEXT, "java.class", "The class whose main method runs.");
    public static final Field JOB_CLASS =
            required("class", "Job class", TEXT, "job.class", "The class that sets up and runs the job.");
    public static final Field MAIN_ARGUMENTS =
            optional("arguments", "Arguments", ARGUMENTS, "main.args", "Separated by spaces; quotes group words.");
    public static final Field CLASSPATH =
            optional("classpath", "Class path", FILES, "classpath", "Jars; lib/* takes a whole folder.");
    public static final Field MIN_HEAP =
            optional("min-heap", "Initial heap", TEXT, "Xms", "Such as 256M.").withRule(Field.Rule.HEAP);
    public static final Field MAX_HEAP =
            optional("max-heap", "Largest heap", TEXT, "Xmx", "Such as 1G.").withRule(Field.Rule.HEAP);
    public static final Field JVM_OPTIONS =
            optional("jvm-options", "JVM options", ARGUMENTS, "jvm.args", "Placed before the JVM properties.");
    public static final Field QUEUE =
            optional("queue", "Queue", TEXT, JobType.HADOOP_PREFIX + "mapred.job.queue.name", "The YARN queue.");

    public static final Field CACHED_FILES =
            cache("cached-files", "files", "Files on HDFS, each by the name that tasks find it under.");
    public static final Field CACHED_ARCHIVES =
            cache("cached-archives", "archives", "Archives on HDFS, each unpacked under its name.");

    public static final Field HIVE_SCRIPT = required("script", "Script", FILE, "hive.script", "The HiveQL file.");
    public static final Field HIVE_PARAMETERS =
            optional("parameters", "Parameters", TABLE, "hivevar.", "Variables for the script.");
    public static final Field PIG_SCRIPT = required("script", "Script", FILE, "pig.script", "The Pig Latin file.");
    public static final Field PIG_PARAMETERS =
            optional("parameters", "Parameters", TABLE, "param.", "Parameters for the script.");

    public static final Field SPARK_APPLICATION =
            required("application", "Application", FILE, "execution-jar", "A jar or a Python file.");
    public static final Field SPARK_CLASS = optional("class", "Main class", TEXT, "class", "Needed for a jar.");
    public static final Field SPARK_ARGUMENTS =
            optional("arguments", "Arguments", ARGUMENTS, "params", "Separated by spaces; quotes group words.");
    public static final Field SPARK_MASTER = optional("master", "Master", TEXT, "master", "YARN, if empty.");
    public static final Field SPARK_DEPLOY_MODE =
            optional("deploy-mode", "Deploy mode", TEXT, "deploy-mode", "Where the driver runs: cluster or client.");
    public static final Field SPARK_QUEUE = optional("queue", "Queue", TEXT, "queue", "The YARN queue.");
    public static final Field EXECUTORS = optional(
                    "executors", "Executors", TEXT, "num-executors", "How many to ask for.")
            .withRule(Field.Rule.POSITIVE);
    public static final Field EXECUTOR_CORES = optional(
                    "executor-cores", "Cores per executor", TEXT, "executor-cores", "A whole number.")
            .withRule(Field.Rule.POSITIVE);
    public static final Field EXECUTOR_MEMORY = optional(
                    "executor-memory", "Executor memory", TEXT, "executor-memory", "Such as 4g.")
            .withRule(Field.Rule.MEMORY);
    public static final Field DRIVER_MEMORY = optional(
                    "driver-memory", "Driver memory", TEXT, "driver-memory", "Such as 2g.")
            .withRule(Field.Rule.MEMORY);
    public static final Field SPARK_JARS = optional("jars", "Jars", FILES, "jars", "Added to the class path.");
    public static final Field SPARK_FILES =
            optional("spark-files", "Files for executors", FILES, "files", "Placed in the working folders.");
    public static final Field SPARK_CONF = optional("conf", "Spark settings", TABLE, "conf.", "Passed with --conf.");
    public static final Field SPARK_FLAGS =
            optional("flags", "Flags", TABLE, "flag.", "Switches of spark-submit, each set to true.");

    public static final Field CDF_SQL = required(
            "sql", "SQL", CODE, "cdf.sql", "Its last statement gives the result. Each view that it reads is a table.");
    public static final Field CDF_CODE =
            optional("code", "Application code", TEXT, "cdf.code", "Names its files; the step's name, if empty.");
    public static final Field CDF_JAR =
            optional("jar", "CDF jar", FILE, "execution-jar", "Needed to run it from Azkaban or Oozie.");
    public static final Field CDF_SETTINGS =
            optional("settings", "Application settings", TABLE, "cdf.setting.", "Top-level keys of its YAML file.");
    public static final Field CDF_SOURCES = optional(
            "sources", "Source keys", TABLE, "cdf.source.", "Keys for the views that it reads, each named VIEW.KEY.");
    public static final Field CDF_OUTPUTS = optional(
            "outputs", "Output keys", TABLE, "cdf.output.", "Keys for the views that it writes, each named VIEW.KEY.");
    public static final Field CDF_INIT =
            optional("init", "Init script", FILE, "cdf.init", "SQL that runs first. Apps share it, as init.sql.");
    public static final Field CDF_TEST_SETUP = optional(
            "test-setup",
            "Test set-up script",
            FILE,
            "cdf.test-setup",
            "SQL that prepares test data. If empty, it creates the Hive tables whose views list fields.");
    public static final Field CDF_ENVIRONMENT =
            optional("environment", "Environment", TABLE, "cdf.env.", "Entries of env.properties, which apps share.");
    public static final Field CDF_RESOURCES = optional(
            "resources",
            "Resource settings",
            TABLE,
            "cdf.resource.",
            "Entries of application.yml, which apps share: spark.NAME, hive.NAME or es.NAME.");
    public static final Field CDF_HOME = optional(
            "imported-from",
            "Imported from",
            TEXT,
            "cdf.imported-from",
            "The folder that held its conf folder; . for the top. Such an app is exported there, as it was written.");

    private Fields() {}

    private static Field cache(String key, String kind, String help) {
        return optional(key, Words.label(key), Field.Kind.CACHE, JobType.HADOOP_PREFIX + "mapred.cache." + kind, help)
                .withImplied(Map.of(JobType.HADOOP_PREFIX + "mapred.create.symlink", "yes"));
    }
}
