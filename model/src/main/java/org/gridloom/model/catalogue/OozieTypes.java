package org.gridloom.model.catalogue;

import java.util.List;
import org.gridloom.model.design.Words;

/** Oozie's own actions. Each field's property names the element that holds it, after {@link #ELEMENT}. */
public final class OozieTypes {
    public static final String ELEMENT = "action.";
    static final String KEY_PREFIX = "oozie-";

    public static final Field PREPARE =
            field("prepare", "prepare", Field.Kind.LINES, "Done before each attempt: delete PATH, or mkdir PATH.");
    public static final Field OPERATIONS = field(
            "operations",
            "operations",
            Field.Kind.LINES,
            "delete, mkdir or touchz PATH; move FROM TO; chmod MODE PATH; chgrp GROUP PATH. The last two take --recursive and --dir-files=false.");
    public static final Field RESOURCE_MANAGER =
            text("resource-manager", "resource-manager", "The workflow's, if empty.");
    public static final Field NAME_NODE = text("name-node", "name-node", "The workflow's, if empty.");
    public static final Field LAUNCHER = field(
            "launcher", "launcher.", Field.Kind.TABLE, "Such as memory.mb, vcores, queue or sharelib. Needs Oozie 5.");
    public static final Field CAPTURE_OUTPUT = text(
                    "capture-output",
                    "capture-output",
                    "If true, later steps read its name=value lines with wf:actionData.")
            .withRule(Field.Rule.TRUE_OR_FALSE);

    private static final Field JOB_XML = field("job-xml", "job-xml", Field.Kind.PATHS, "Hadoop configuration files.")
            .withLabel("Job XML");
    private static final Field FILES =
            field("files", "file", Field.Kind.PATHS, "Placed in its working folder; PATH#NAME renames one.");
    private static final Field ARCHIVES =
            field("archives", "archive", Field.Kind.PATHS, "Unpacked in its working folder.");
    private static final Field SCRIPT = field("script", "script", Field.Kind.FILE, "");
    private static final Field QUERY = field("query", "query", Field.Kind.CODE, "In place of a script.");
    private static final Field PARAMETERS = field("parameters", "param", Field.Kind.LINES, "Each as NAME=VALUE.");
    private static final Field JAVA_OPTIONS = text("java-options", "java-opts", "With spaces between them.");
    private static final List<Field> LAUNCHED =
            List.of(PREPARE, FILES, ARCHIVES, JOB_XML, LAUNCHER, RESOURCE_MANAGER, NAME_NODE);

    public static final JobType SHELL = launched(
            "shell",
            "Shell",
            JobType.Family.SHELL,
            "terminal",
            "Runs a program or a script on a worker.",
            text("program", "exec", "A command, or a script that is listed under files.")
                    .withRequired(true),
            arguments("argument"),
            field("environment", "env-var", Field.Kind.LINES, "Each as NAME=VALUE."),
            CAPTURE_OUTPUT);
    public static final JobType JAVA = launched(
            "java",
            "Java",
            JobType.Family.JAVA,
            "coffee",
            "Runs a main class on a worker.",
            text("class", "main-class", "").withRequired(true),
            arguments("arg"),
            JAVA_OPTIONS,
            field("java-option-list", "java-opt", Field.Kind.LINES, "The same, one by one."),
            CAPTURE_OUTPUT);
    public static final JobType SPARK = launched(
            "spark",
            "Spark",
            JobType.Family.SPARK,
            "zap",
            "Submits a Spark application.",
            field("application", "jar", Field.Kind.FILE, "A jar or a Python file.")
                    .withRequired(true),
            text("class", "class", "Needed for a jar."),
            arguments("arg"),
            text("master", "master", "Such as yarn.").withRequired(true),
            text("mode", "mode", "cluster or client."),
            text("name", "name", "Its name in YARN.").withRequired(true),
            field("options", "spark-opts", Field.Kind.CODE, "As for spark-submit."));
    public static final JobType HIVE = launched(
            "hive",
            "Hive",
            JobType.Family.QUERY,
            "hexagon",
            "Runs HiveQL with Hive's command line.",
            SCRIPT,
            PARAMETERS,
            arguments("argument"),
            QUERY);
    public static final JobType HIVE2 = launched(
            "hive2",
            "Hive 2",
            JobType.Family.QUERY,
            "hexagon",
            "Runs HiveQL on HiveServer2.",
            text("jdbc-url", "jdbc-url", "").withLabel("JDBC URL").withRequired(true),
            SCRIPT,
            PARAMETERS,
            arguments("argument"),
            QUERY,
            text("password", "password", "Write ${secret:name}, so that it is not stored."));
    public static final JobType PIG = launched(
            "pig",
            "Pig",
            JobType.Family.QUERY,
            "filter",
            "Runs a Pig script.",
            SCRIPT.withRequired(true),
            PARAMETERS,
            arguments("argument"));
    public static final JobType SQOOP = launched(
            "sqoop",
            "Sqoop",
            JobType.Family.TRANSFER,
            "repeat",
            "Copies between a database and Hadoop.",
            text("command", "command", "Cut at every space; else give arguments."),
            arguments("arg"));
    public static final JobType MAP_REDUCE = launched(
            "map-reduce",
            "MapReduce",
            JobType.Family.JAVA,
            "grid",
            "Runs a MapReduce job that its Hadoop properties describe.",
            text("mapper", "streaming.mapper", "The command of a streaming job."),
            text("reducer", "streaming.reducer", ""),
            text("config-class", "config-class", "Sets the job up in Java."),
            text("record-reader", "streaming.record-reader", ""),
            field("record-reader-mappings", "streaming.record-reader-mapping", Field.Kind.LINES, ""),
            field("environment", "streaming.env", Field.Kind.LINES, "Of a streaming job, each as NAME=VALUE."),
            field(
                    "pipes",
                    "pipes.",
                    Field.Kind.TABLE,
                    "Of a C++ job: map, reduce, inputformat, partitioner, writer, program."));
    public static final JobType DISTCP = type(
            "distcp",
            "DistCp",
            JobType.Family.TRANSFER,
            JobType.Platform.HADOOP,
            "copy",
            "Copies files within or between clusters.",
            List.of(arguments("arg"), JAVA_OPTIONS, PREPARE, LAUNCHER, RESOURCE_MANAGER, NAME_NODE));
    public static final JobType FS = type(
            "fs",
            "File system",
            JobType.Family.OTHER,
            JobType.Platform.HADOOP,
            "folder",
            "Deletes, creates and moves paths, without a container.",
            List.of(OPERATIONS, NAME_NODE, JOB_XML));
    public static final JobType EMAIL = type(
            "email",
            "Email",
            JobType.Family.OTHER,
            JobType.Platform.PROCESS,
            "mail",
            "Sends a message.",
            List.of(
                    text("to", "to", "With commas between addresses.").withRequired(true),
                    text("subject", "subject", "").withRequired(true),
                    field("body", "body", Field.Kind.CODE, "").withRequired(true),
                    text("cc", "cc", ""),
                    text("bcc", "bcc", ""),
                    text("content-type", "content_type", "Such as text/html."),
                    text("attachments", "attachment", "Paths on HDFS, with commas between them.")));
    public static final JobType SSH = type(
            "ssh",
            "SSH",
            JobType.Family.SHELL,
            JobType.Platform.PROCESS,
            "log-in",
            "Runs a command on another machine.",
            List.of(
                    text("host", "host", "Such as etl@gateway.").withRequired(true),
                    text("command", "command", "").withRequired(true),
                    arguments("arg"),
                    field(
                            "split-arguments",
                            "args",
                            Field.Kind.LINES,
                            "In place of arguments; these are cut at spaces."),
                    CAPTURE_OUTPUT));
    public static final JobType GIT = type(
            "git",
            "Git",
            JobType.Family.TRANSFER,
            JobType.Platform.HADOOP,
            "git-pull-request",
            "Clones a repository to HDFS. Needs Oozie 5.1.",
            List.of(
                    text("repository", "git-uri", "").withRequired(true),
                    text("destination", "destination-uri", "").withRequired(true),
                    text("branch", "branch", ""),
                    text("key-path", "key-path", "A private key on HDFS."),
                    PREPARE,
                    RESOURCE_MANAGER,
                    NAME_NODE));

    public static final List<JobType> ALL =
            List.of(SHELL, JAVA, SPARK, HIVE, HIVE2, PIG, SQOOP, DISTCP, MAP_REDUCE, FS, EMAIL, SSH, GIT);

    private OozieTypes() {}

    /** The name of the action's element, such as {@code map-reduce}. */
    public static String element(JobType type) {
        return type.key().substring(KEY_PREFIX.length());
    }

    private static JobType launched(
            String element, String label, JobType.Family family, String icon, String help, Field... fields) {
        return type(
                element,
                label,
                family,
                JobType.Platform.HADOOP,
                icon,
                help,
                CoreTypes.concat(List.of(fields), LAUNCHED));
    }

    private static JobType type(
            String element,
            String label,
            JobType.Family family,
            JobType.Platform platform,
            String icon,
            String help,
            List<Field> fields) {
        return new JobType(KEY_PREFIX + element, label + " action", "", family, platform, icon, help, fields);
    }

    private static Field arguments(String element) {
        return field("arguments", element, Field.Kind.LINES, "Each is passed whole.");
    }

    private static Field text(String key, String element, String help) {
        return field(key, element, Field.Kind.TEXT, help);
    }

    private static Field field(String key, String element, Field.Kind kind, String help) {
        return Field.optional(key, Words.label(key), kind, ELEMENT + element, help);
    }
}
