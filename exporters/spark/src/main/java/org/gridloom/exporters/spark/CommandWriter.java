package org.gridloom.exporters.spark;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.oozie.kite.KiteTarget;
import org.gridloom.exporters.spark.SparkCommand.Option;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;

/** Writes the one job of a design as a call of spark-submit. */
final class CommandWriter {
    private static final String KITE_MAIN = "org.kitesdk.apps.spark.spi.streaming.SparkStreamingJobMain";
    private static final String MASTER = "--master";
    private static final String DEPLOY_MODE = "--deploy-mode";
    private static final String JARS = "--jars";
    private static final String FILES = "--files";
    private static final Set<String> LISTS = Set.of(JARS, FILES, "--archives");
    private static final Set<String> SWITCHES = Set.of("--verbose", "-v", "--supervise");
    private static final Pattern OOZIE_WORD = Pattern.compile("(?:[^\\s\"]++|\"[^\"]*+\")++");

    private final ResolvedProject design;
    private final ResolvedStep step;
    private final ResolvedJob job;
    private final JobValues values;
    private final Problems report;
    private final boolean isLocal;
    private final List<Option> options = new ArrayList<>();
    private final Map<String, List<String>> lists = new TreeMap<>();
    private final List<String> arguments = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();
    private final Map<String, FileContent> files = new TreeMap<>();

    CommandWriter(ResolvedProject design, ResolvedStep step, JobValues values, Problems report) {
        this.design = design;
        this.step = step;
        this.job = (ResolvedJob) step.work();
        this.values = values;
        this.report = report;
        this.isLocal = SparkJob.runsLocally(design.grid());
    }

    /** Takes the type that the job was drawn with, since a CDF app is a Spark job by now. */
    SparkCommand write(JobType drawn) {
        add(MASTER, "yarn");
        add("--name", step.name());
        String application = job.is(KiteTypes.STREAMING) ? kite() : job.is(OozieTypes.SPARK) ? action() : spark();
        lists.forEach((name, paths) -> options.add(new Option(name, String.join(",", paths))));
        // A driver in client mode finds these beside it, as it would in cluster mode.
        lists.getOrDefault(FILES, List.of()).stream()
                .filter(path -> files.containsKey(source(path)))
                .forEach(path -> files.putIfAbsent(path.replaceFirst(".*[/#]", ""), files.get(source(path))));
        if (isLocal) {
            keepOnThisMachine(application, drawn);
        } else if (last(MASTER).equals("yarn") && last(DEPLOY_MODE).isEmpty() && !job.is(OozieTypes.SPARK)) {
            add(DEPLOY_MODE, "cluster");
        }
        return new SparkCommand(application, options, arguments, environment, files, values.secrets());
    }

    private String spark() {
        takeFilesAndProperties();
        // Spark refuses -Xmx among the driver's options.
        add("--driver-memory", text(Fields.MAX_HEAP));
        Stream.of(
                        Fields.SPARK_CLASS,
                        Fields.SPARK_MASTER,
                        Fields.SPARK_DEPLOY_MODE,
                        Fields.SPARK_QUEUE,
                        Fields.EXECUTORS,
                        Fields.EXECUTOR_CORES,
                        Fields.EXECUTOR_MEMORY,
                        Fields.DRIVER_MEMORY,
                        Fields.SPARK_JARS,
                        Fields.SPARK_FILES)
                .forEach(field -> add("--" + field.property(), text(field)));
        job.table(Fields.SPARK_CONF).forEach(this::set);
        job.table(Fields.SPARK_FLAGS).entrySet().stream()
                .filter(flag -> values.text(flag.getValue()).equals("true"))
                .forEach(flag -> options.add(new Option("--" + flag.getKey(), "")));
        add(
                "--driver-java-options",
                Stream.concat(
                                values.words(job.text(Fields.JVM_OPTIONS)).stream(),
                                Stream.of(text(Fields.MIN_HEAP))
                                        .filter(size -> !size.isEmpty())
                                        .map(size -> "-Xms" + size))
                        .map(option -> '"' + option.replaceAll("[\\\\\"]", "\\\\$0") + '"')
                        .collect(joining(" ")));
        arguments.addAll(values.words(job.text(Fields.SPARK_ARGUMENTS)));
        return text(Fields.SPARK_APPLICATION);
    }

    private String action() {
        takeFilesAndProperties();
        Map.of("master", MASTER, "mode", DEPLOY_MODE, "name", "--name", "class", "--class")
                .forEach((key, option) -> add(option, text(field(key))));
        Stream.of("files", "archives").forEach(key -> items(key).forEach(path -> add("--" + key, path)));
        addWritten(text(field("options")));
        arguments.addAll(items("arguments"));
        Stream.of("prepare", "job-xml")
                .filter(key -> !job.items(field(key)).isEmpty())
                .forEach(key -> report.warning(
                        step.address().at("with", key),
                        "field '" + key + "' is Oozie's work, so a launch leaves it out",
                        "submit the workflow if the job needs it"));
        // Oozie puts the jars of the workflow's lib folder beside every action.
        take(NeededFiles.of(job.withFiles(List.of("lib")), step.folder(), design.files()));
        String written = text(field("application"));
        String inLibrary = "lib/" + RelativePath.fileName(written);
        String application = !files.containsKey(written) && files.containsKey(inLibrary) ? inLibrary : written;
        addLibraries(application);
        return application;
    }

    private String kite() {
        Problems export = new Problems();
        files.putAll(new KiteTarget().export(design, export).files());
        export.list().stream()
                .filter(problem -> problem.severity() != Problem.Severity.NOTE)
                .forEach(report::add);
        Field.withPrefix(job.effective(), "spark.").forEach((name, value) -> set("spark." + name, value));
        add("--class", KITE_MAIN);
        String written = text(KiteTypes.JAR);
        String inLibrary = "lib/" + RelativePath.fileName(written);
        String application = files.containsKey(inLibrary) ? inLibrary : written;
        addLibraries(application);
        arguments.addAll(List.of(isLocal ? "." : installedKiteApplication(), step.name()));
        return application;
    }

    /** Kite reads its settings from the cluster's own file system. */
    private String installedKiteApplication() {
        String root = design.grid().deployPath();
        if (root.isEmpty()) {
            report.error(step.address(), "Kite reads its settings from the grid's deploy-path", "fill that in");
        } else {
            report.note(step.address(), "Kite reads its settings from " + root + ", so upload the export there first");
        }
        return root;
    }

    private void keepOnThisMachine(String application, JobType drawn) {
        if (!LocalSpark.canRun(application)) {
            report.error(
                    step.address(),
                    "the local Spark has no Python or R",
                    "choose a grid whose spark-home is a whole Spark");
        }
        if (!last(MASTER).matches("local(\\[.*])?")) {
            add(MASTER, "local[*]");
        }
        add(DEPLOY_MODE, "client");
        LocalSpark.LOOPBACK_ONLY.forEach(this::set);
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        if (drawn.key().equals(CoreTypes.CDF.key())) {
            // CDF sets its master itself, from this variable.
            environment.put("CONFIG_SPARK_MASTER", "local");
        }
    }

    /** As in the export to Oozie, a property that no field owns joins the Hadoop configuration. */
    private void takeFilesAndProperties() {
        take(NeededFiles.of(job, step.folder(), design.files()));
        job.effective().entrySet().stream()
                .filter(property -> !property.getKey().startsWith(JobType.HADOOP_PREFIX)
                        && job.type().fields().stream().noneMatch(field -> field.owns(property.getKey())))
                .forEach(property -> set("spark.hadoop." + property.getKey(), property.getValue()));
        Field.withPrefix(job.effective(), JobType.HADOOP_PREFIX)
                .forEach((name, value) -> set("spark.hadoop." + name, value));
    }

    private void take(Map<String, FileContent> projectFiles) {
        int folder = RelativePath.join(step.folder(), "").length();
        projectFiles.forEach((path, content) -> files.put(path.substring(folder), content));
    }

    private void addLibraries(String application) {
        files.keySet().stream()
                .filter(path -> path.matches("lib/[^/]*\\.jar") && !path.equals(application))
                .forEach(path -> add(JARS, path));
    }

    /** Options as Oozie reads them: only double quotes group. */
    private void addWritten(String line) {
        Iterator<String> words = OOZIE_WORD
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .map(word -> word.replace("\"", ""))
                .iterator();
        while (words.hasNext()) {
            String[] parts = words.next().split("=", 2);
            if (SWITCHES.contains(parts[0])) {
                options.add(new Option(parts[0], ""));
            } else if (parts[0].startsWith("-") && (parts.length == 2 || words.hasNext())) {
                add(parts[0].equals("-c") ? "--conf" : parts[0], parts.length == 2 ? parts[1] : words.next());
            } else {
                report.error(
                        step.address().at("with", "options"),
                        "the options are not all of the form --name value",
                        "put double quotes around a value with spaces");
            }
        }
    }

    private void add(String name, String value) {
        if (LISTS.contains(name)) {
            Stream.of(value.split(",", -1))
                    .map(path -> path.strip().replaceFirst("^\\./(?=.)", ""))
                    .filter(path -> !path.isEmpty())
                    .forEach(path -> lists.computeIfAbsent(name, any -> new ArrayList<>())
                            .add(path));
        } else if (!value.isEmpty()) {
            options.add(new Option(name, value));
        }
    }

    private void set(String name, String value) {
        options.add(Option.setting(name, values.text(value)));
    }

    private String last(String name) {
        return options.stream()
                .filter(option -> option.name().equals(name))
                .map(Option::value)
                .reduce("", (earlier, later) -> later);
    }

    private String text(Field field) {
        return values.text(job.text(field)).strip();
    }

    private List<String> items(String key) {
        return job.items(field(key)).stream().map(values::text).toList();
    }

    private Field field(String key) {
        return job.type().field(key).orElseThrow();
    }

    /** The path in {@code PATH#NAME}. */
    private static String source(String path) {
        return path.replaceFirst("#[^#]*$", "");
    }
}
