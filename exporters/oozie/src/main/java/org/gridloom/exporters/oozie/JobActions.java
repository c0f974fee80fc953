package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.gridloom.model.catalogue.Fields.CLASSPATH;
import static org.gridloom.model.catalogue.Fields.COMMAND_LINES;
import static org.gridloom.model.catalogue.Fields.DRIVER_MEMORY;
import static org.gridloom.model.catalogue.Fields.ENVIRONMENT;
import static org.gridloom.model.catalogue.Fields.EXECUTORS;
import static org.gridloom.model.catalogue.Fields.EXECUTOR_CORES;
import static org.gridloom.model.catalogue.Fields.EXECUTOR_MEMORY;
import static org.gridloom.model.catalogue.Fields.HIVE_PARAMETERS;
import static org.gridloom.model.catalogue.Fields.HIVE_SCRIPT;
import static org.gridloom.model.catalogue.Fields.JOB_CLASS;
import static org.gridloom.model.catalogue.Fields.MAIN_ARGUMENTS;
import static org.gridloom.model.catalogue.Fields.MAIN_CLASS;
import static org.gridloom.model.catalogue.Fields.PIG_PARAMETERS;
import static org.gridloom.model.catalogue.Fields.PIG_SCRIPT;
import static org.gridloom.model.catalogue.Fields.RETRIES;
import static org.gridloom.model.catalogue.Fields.RETRY_PAUSE;
import static org.gridloom.model.catalogue.Fields.SCHEDULER_TYPE;
import static org.gridloom.model.catalogue.Fields.SPARK_APPLICATION;
import static org.gridloom.model.catalogue.Fields.SPARK_ARGUMENTS;
import static org.gridloom.model.catalogue.Fields.SPARK_CLASS;
import static org.gridloom.model.catalogue.Fields.SPARK_CONF;
import static org.gridloom.model.catalogue.Fields.SPARK_DEPLOY_MODE;
import static org.gridloom.model.catalogue.Fields.SPARK_FILES;
import static org.gridloom.model.catalogue.Fields.SPARK_FLAGS;
import static org.gridloom.model.catalogue.Fields.SPARK_JARS;
import static org.gridloom.model.catalogue.Fields.SPARK_MASTER;
import static org.gridloom.model.catalogue.Fields.SPARK_QUEUE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;

/** Writes a job that any scheduler could run as the Oozie action that does the same. */
final class JobActions {
    private static final Pattern MILLISECONDS = Pattern.compile("\\d{1,15}");

    private final WorkflowSite site;
    private final ResolvedStep step;
    private final ResolvedJob job;
    private final OozieValues values;
    private final Problems report;
    private final ActionParts parts;

    JobActions(ActionParts parts) {
        this.site = parts.site();
        this.step = parts.step();
        this.job = parts.job();
        this.values = parts.values();
        this.report = parts.report();
        this.parts = parts;
    }

    Xml body() {
        List<String> missing = job.type().fields().stream()
                .filter(field -> field.required() && job.text(field).isBlank())
                .map(Field::key)
                .toList();
        if (!missing.isEmpty()) {
            report.error(
                    step.address().at("with", missing.get(0)),
                    "Oozie needs field '" + missing.get(0) + "'",
                    "fill it in");
            return new Xml("fs");
        }
        if (job.is(CoreTypes.COMMAND) || job.is(CoreTypes.HADOOP_SHELL)) {
            return shell(job.items(COMMAND_LINES).stream().map(parts::words).toList());
        }
        if (job.is(CoreTypes.JAVA_PROCESS)) {
            return javaProcess();
        }
        if (job.is(CoreTypes.HADOOP_JAVA) || job.is(CoreTypes.JAVA)) {
            report.note(
                    Address.PROJECT,
                    "Oozie starts a Hadoop Java job through the main method of its class, not through run()");
            return java(JOB_CLASS);
        }
        if (job.is(CoreTypes.PIG)) {
            return script(action("pig"), PIG_SCRIPT, PIG_PARAMETERS);
        }
        if (job.is(CoreTypes.HIVE)) {
            return hive();
        }
        if (job.is(CoreTypes.SPARK)) {
            return spark();
        }
        if (!job.is(CoreTypes.NO_OP)) {
            String type = job.is(CoreTypes.GENERIC)
                    ? job.text(SCHEDULER_TYPE)
                    : job.type().key();
            report.error(
                    step.address().at("type"),
                    "Oozie has no action for jobs of type '" + type + "'",
                    "change its type, or export to " + (job.type().isKiteJob() ? "kite" : "Azkaban"));
        }
        return new Xml("fs");
    }

    /** Sets the retry attributes of the action. */
    void addRetries(Xml action) {
        String retries = values.expand(job.text(RETRIES)).strip();
        if (retries.isEmpty() || retries.equals("0") || job.is(CoreTypes.NO_OP)) {
            return;
        }
        action.attribute("retry-max", values.el(retries));
        String pause = values.expand(job.text(RETRY_PAUSE)).strip();
        action.attribute(
                "retry-interval",
                MILLISECONDS.matcher(pause).matches() ? Long.toString((Long.parseLong(pause) + 59_999) / 60_000) : "0");
        report.note(
                Address.PROJECT,
                "by default Oozie retries at most 3 times, pauses in whole minutes, and does not retry a command that exits with an error");
    }

    private Xml shell(List<List<String>> commands) {
        List<String> settings = new ArrayList<>();
        job.table(ENVIRONMENT).forEach((name, value) -> settings.add(name + "=" + values.expand(value)));
        String folder = values.expand(job.effective().getOrDefault(ActionParts.WORKING_FOLDER, ""));
        List<List<String>> all = Stream.concat(
                        folder.isEmpty() ? Stream.empty() : Stream.of(List.of("cd", folder)),
                        commands.stream().filter(words -> !words.isEmpty()))
                .toList();
        List<String> words = new ArrayList<>(all.size() == 1 ? all.get(0) : inOneShell(all));
        // Oozie keeps only the last name of a path as the program, and refuses empty variables; env has neither fault.
        List<String> empty =
                settings.stream().filter(setting -> setting.endsWith("=")).toList();
        if (words.get(0).contains("/") || words.get(0).contains("${") || !empty.isEmpty()) {
            words.addAll(0, Stream.concat(Stream.of("env"), empty.stream()).toList());
            settings.removeAll(empty);
        }
        return action("shell")
                .add("exec", values.el(words.get(0)))
                .addEach("argument", parts.arguments(words.subList(1, words.size())))
                .addEach("env-var", parts.arguments(settings))
                .addEach("file", parts.files(Set.of()));
    }

    /** The script only numbers the words, so that none of them is ever read as shell syntax. */
    private static List<String> inOneShell(List<List<String>> commands) {
        List<String> words = new ArrayList<>(List.of("sh", "-c", "", "sh"));
        List<String> script = new ArrayList<>();
        for (List<String> command : commands) {
            script.add(IntStream.rangeClosed(1, command.size())
                            .mapToObj(number -> number < 10 ? "\"$" + number + "\"" : "\"${" + number + ":-}\"")
                            .collect(joining(" "))
                    + " && shift " + command.size());
            words.addAll(command);
        }
        words.set(2, String.join(" && ", script));
        return words;
    }

    private Xml javaProcess() {
        List<String> classpath = parts.classpath();
        if (classpath.stream().allMatch(entry -> entry.endsWith(".jar") && parts.isProjectFile(entry))
                && job.table(ENVIRONMENT).isEmpty()
                && !job.effective().containsKey(ActionParts.WORKING_FOLDER)) {
            return java(MAIN_CLASS);
        }
        // A java action takes jars from HDFS alone, so this runs the very command that Azkaban would.
        if (classpath.stream().anyMatch(entry -> entry.startsWith("/"))) {
            report.warning(
                    Address.PROJECT,
                    "Java processes name jars on a machine's own disk, and Oozie runs them on any worker",
                    "install those jars on every worker, or add them to the project");
        }
        List<String> command = new ArrayList<>(List.of("java"));
        command.addAll(parts.jvmOptions());
        command.addAll(List.of(
                "-cp",
                classpath.isEmpty() ? "." : String.join(":", classpath),
                values.expand(job.text(MAIN_CLASS)).strip()));
        command.addAll(parts.words(job.text(MAIN_ARGUMENTS)));
        return shell(List.of(command));
    }

    private Xml java(Field mainClass) {
        List<String> jars = parts.classpath().stream()
                .filter(entry -> entry.endsWith(".jar") && parts.isProjectFile(entry))
                .toList();
        if (jars.size() < parts.classpath().size()) {
            report.warning(
                    step.address().at("with", CLASSPATH.key()),
                    "Oozie puts only the project's own jars on the class path",
                    "add the others to the project, or to Oozie's share library");
        }
        return action("java")
                .add("main-class", values.text(job.text(mainClass)))
                .addEach(
                        "java-opt",
                        parts.arguments(parts.jvmOptions()).stream()
                                .map(option -> option.contains(" ") ? "'" + option + "'" : option)
                                .toList())
                .addEach("arg", parts.arguments(parts.words(job.text(MAIN_ARGUMENTS))))
                .addEach("file", jars.stream().map(parts::onCluster).toList())
                .addEach("file", parts.files(Set.copyOf(jars)));
    }

    private Xml hive() {
        String server = site.design().grid().hiveServer();
        return script(
                server.isEmpty() ? action("hive") : action("hive2").add("jdbc-url", values.text(server)),
                HIVE_SCRIPT,
                HIVE_PARAMETERS);
    }

    private Xml action(String element) {
        return site.withEndpoints(site.action(element, "", false), "", "", true).addUnlessEmpty(parts.configuration());
    }

    private Xml script(Xml action, Field script, Field parameters) {
        String path = parts.items(script).get(0);
        return action.add("script", parts.onCluster(path))
                .addEach(
                        "param",
                        job.table(parameters).entrySet().stream()
                                .map(parameter ->
                                        El.literal(parameter.getKey()) + "=" + values.text(parameter.getValue()))
                                .toList())
                .addEach("file", parts.files(Set.of(path)));
    }

    private Xml spark() {
        List<String> options = new ArrayList<>();
        Stream.of(SPARK_QUEUE, EXECUTORS, EXECUTOR_CORES, EXECUTOR_MEMORY, DRIVER_MEMORY)
                .filter(field -> !job.text(field).isEmpty())
                .forEach(field -> options.add("--" + field.property() + " " + sparkOption(job.text(field))));
        Stream.of(SPARK_JARS, SPARK_FILES)
                .filter(field -> !job.text(field).isEmpty())
                .forEach(field -> options.add("--" + field.property() + " "
                        + parts.items(field).stream().map(parts::onCluster).collect(joining(","))));
        job.table(SPARK_CONF)
                .forEach((name, value) -> options.add("--conf " + El.literal(name) + "=" + sparkOption(value)));
        job.table(SPARK_FLAGS)
                .forEach((name, value) ->
                        options.addAll(value.equals("true") ? List.of("--" + El.literal(name)) : List.of()));
        // Spark refuses -Xmx among the driver's options.
        Map<Boolean, List<String>> isHeap =
                parts.jvmOptions().stream().collect(Collectors.partitioningBy(option -> option.startsWith("-Xmx")));
        isHeap.get(true).forEach(heap -> options.add(0, "--driver-memory " + heap.substring("-Xmx".length())));
        if (!isHeap.get(false).isEmpty()) {
            options.add("--driver-java-options " + sparkOption(String.join(" ", isHeap.get(false))));
        }
        String master = job.text(SPARK_MASTER).isEmpty() ? "yarn" : job.text(SPARK_MASTER);
        String mode = job.text(SPARK_DEPLOY_MODE).isEmpty() && master.equals("yarn")
                ? "cluster"
                : job.text(SPARK_DEPLOY_MODE);
        return action("spark")
                .add("master", values.text(master))
                .addUnlessEmpty(new Xml("mode", values.text(mode)))
                .add("name", El.literal(step.name()))
                .addUnlessEmpty(new Xml("class", values.text(job.text(SPARK_CLASS))))
                .add("jar", parts.onCluster(parts.items(SPARK_APPLICATION).get(0)))
                .addUnlessEmpty(new Xml("spark-opts", String.join(" ", options)))
                .addEach("arg", parts.arguments(parts.words(job.text(SPARK_ARGUMENTS))))
                .addEach(
                        "file",
                        parts.files(Stream.of(SPARK_APPLICATION, SPARK_JARS, SPARK_FILES)
                                .flatMap(field -> parts.items(field).stream())
                                .map(path -> path.split("/", 2)[0])
                                .collect(toSet())));
    }

    private String sparkOption(String value) {
        String expanded = values.expand(value);
        if (expanded.contains("\"")) {
            report.error(
                    step.address(), "Oozie cannot pass a Spark option that holds a double quote", "use single quotes");
        }
        return expanded.contains(" ") ? "\"" + values.el(expanded) + "\"" : values.el(expanded);
    }
}
