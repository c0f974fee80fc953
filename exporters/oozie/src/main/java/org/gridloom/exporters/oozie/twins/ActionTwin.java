package org.gridloom.exporters.oozie.twins;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.text.CommandWords;

/** Turns one of Oozie's own actions into a job that any scheduler runs, mostly by calling the command line of its tool. */
record ActionTwin(ResolvedStep step, ResolvedJob action, Problems report) {
    /** What has to run before a Hive or Pig job, whose type has no place for it. */
    Optional<ResolvedJob> preparation() {
        return Optional.of(preparing())
                .filter(commands -> isScript() && !commands.isEmpty())
                .map(commands -> commands(commands, new LinkedHashMap<>()));
    }

    ResolvedJob job() {
        Map<String, String> properties = new LinkedHashMap<>();
        action.properties()
                .forEach((name, value) -> properties.putAll(
                        name.startsWith(OozieTypes.ELEMENT) || (name.startsWith(JobType.HADOOP_PREFIX) && !isScript())
                                ? Map.of()
                                : Map.of(name, translated(value))));
        if (step.oozie().retries().matches("\\d+")) {
            properties.put(Fields.RETRIES.property(), step.oozie().retries());
            properties.put(
                    Fields.RETRY_PAUSE.property(),
                    Long.toString(60_000L
                            * (step.oozie().retryInterval().matches("\\d{1,6}")
                                    ? Integer.parseInt(step.oozie().retryInterval())
                                    : 10)));
            report.note(Address.PROJECT, "Azkaban retries every failure, and Oozie only faults of the cluster");
        }
        Stream.of("job-xml", "archives", "launcher")
                .filter(key -> !items(key).isEmpty())
                .forEach(key -> report.warning(
                        step.address().at("with", key),
                        "Azkaban has nothing like field '" + key + "', so it is left out",
                        "see that the job runs without it"));
        if (isScript()) {
            JobType type = action.is(OozieTypes.PIG) ? CoreTypes.PIG : CoreTypes.HIVE;
            properties.put(type.field("script").orElseThrow().property(), text("script"));
            assignments("parameters")
                    .forEach((name, value) ->
                            properties.put(type.pathParameters().orElseThrow().property() + name, value));
            return action.withType(type).withProperties(properties);
        }
        assignments("environment")
                .forEach((name, value) -> properties.put(Fields.ENVIRONMENT.property() + name, value));
        if (action.is(OozieTypes.JAVA)) {
            properties.put(Fields.ENVIRONMENT.property() + "HADOOP_CLASSPATH", "lib/*:*");
            properties.put(
                    Fields.ENVIRONMENT.property() + "HADOOP_CLIENT_OPTS",
                    String.join(
                            " ",
                            Stream.concat(items("java-options").stream(), items("java-option-list").stream())
                                    .toList()));
        }
        report.note(
                Address.PROJECT,
                "Oozie's actions become commands on Azkaban's executor, which needs their tools; they run there and not in a container");
        return commands(
                Stream.concat(preparing().stream(), commandLines().stream()).toList(), properties);
    }

    private boolean isScript() {
        return (action.is(OozieTypes.PIG) || action.is(OozieTypes.HIVE))
                && items("query").isEmpty()
                && items("arguments").isEmpty();
    }

    private List<String> commandLines() {
        String arguments = words(items("arguments"));
        Map<String, String> configuration =
                Ordered.mapValues(Field.withPrefix(action.effective(), JobType.HADOOP_PREFIX), this::translated);
        Function<String, String> settings = option -> each(
                option,
                configuration.entrySet().stream()
                        .map(setting -> setting.getKey() + "=" + setting.getValue())
                        .toList());
        String query = items("query").isEmpty() ? each("-f ", items("script")) : each("-e ", items("query"));
        String element = OozieTypes.element(action.type());
        if (!configuration.isEmpty() && Set.of("shell", "java", "sqoop", "fs").contains(element)) {
            report.warning(
                    step.address(),
                    "its Hadoop properties have no place in a command, so they are left out",
                    "pass them as arguments");
        }
        return switch (element) {
            case "shell" ->
                List.of((localFiles().containsKey(text("program"))
                                ? "sh -c 'chmod +x \"$0\" && exec \"./$0\" \"$@\"' "
                                : "")
                        + words(items("program")) + " " + arguments);
            case "java" -> List.of("hadoop " + words(items("class")) + " " + arguments);
            case "spark" ->
                List.of("spark-submit " + each("--master ", items("master")) + each("--deploy-mode ", items("mode"))
                        + each("--name ", items("name")) + each("--class ", items("class"))
                        + settings.apply("--conf spark.hadoop.")
                        + text("options").replaceAll("\\s+", " ") + " " + words(items("application")) + " "
                        + arguments);
            case "hive" ->
                List.of("hive " + settings.apply("--hiveconf ") + each("--hivevar ", items("parameters")) + query
                        + arguments);
            case "hive2" ->
                List.of("beeline " + each("-u ", items("jdbc-url")) + each("-p ", items("password"))
                        + settings.apply("--hiveconf ") + each("--hivevar ", items("parameters")) + query + arguments);
            case "pig" ->
                List.of("pig " + settings.apply("-D") + each("-param ", items("parameters")) + arguments + " " + query);
            case "sqoop" ->
                List.of("sqoop "
                        + words(List.of(text("command").split(" +", -1)).stream()
                                .filter(word -> !word.isEmpty())
                                .toList())
                        + " " + arguments);
            case "distcp" -> List.of("hadoop distcp " + settings.apply("-D") + arguments);
            case "ssh" ->
                List.of("ssh " + words(items("host")) + " " + words(items("command")) + " "
                        + words(items("split-arguments")) + arguments);
            case "fs" -> operations(OozieTypes.OPERATIONS);
            default -> {
                report.error(
                        step.address().at("type"),
                        "Azkaban has nothing like Oozie's " + element + " action",
                        "replace it with a command, or export to Oozie");
                yield List.of();
            }
        };
    }

    /** Its {@code prepare}, and the fetching of the files that Oozie would place in its working folder. */
    private List<String> preparing() {
        Stream<String> files = localFiles().entrySet().stream()
                .filter(file -> !file.getKey().equals(file.getValue()))
                .map(file -> (file.getValue().matches("(/|\\w+:|\\$\\{).*") ? "hadoop fs -get -f " : "cp -r ")
                        + words(List.of(file.getValue(), file.getKey())));
        return Stream.concat(operations(OozieTypes.PREPARE).stream(), files).toList();
    }

    /** The path behind each name in its working folder. */
    private Map<String, String> localFiles() {
        Map<String, String> files = new LinkedHashMap<>();
        items("files")
                .forEach(file -> files.put(
                        file.contains("#") ? file.substring(file.lastIndexOf('#') + 1) : RelativePath.fileName(file),
                        file.replaceFirst("#[^#]*$", "")));
        return files;
    }

    private List<String> operations(Field field) {
        return items(field.key()).stream()
                .map(CommandWords::split)
                .filter(words -> !words.isEmpty())
                .map(words -> "hadoop fs "
                        + Map.of("delete", "-rm -r -f", "mkdir", "-mkdir -p", "move", "-mv")
                                .getOrDefault(words.get(0), "-" + words.get(0))
                        + (words.contains("--recursive") ? " -R " : " ")
                        + words(words.stream()
                                .skip(1)
                                .filter(word -> !word.startsWith("--"))
                                .toList()))
                .toList();
    }

    private ResolvedJob commands(List<String> lines, Map<String, String> properties) {
        Fields.COMMAND_LINES.write(
                new FieldValue.Items(lines.stream().map(String::strip).toList()), properties);
        return action.withType(lines.isEmpty() ? CoreTypes.NO_OP : CoreTypes.HADOOP_SHELL)
                .withProperties(properties);
    }

    private Map<String, String> assignments(String key) {
        Map<String, String> values = new LinkedHashMap<>();
        items(key).stream()
                .map(line -> line.split("=", 2))
                .forEach(parts -> values.put(parts[0], parts.length > 1 ? parts[1] : ""));
        return values;
    }

    private String each(String option, List<String> values) {
        return values.stream()
                .map(value -> option + words(List.of(value)) + " ")
                .collect(joining());
    }

    private String words(List<String> words) {
        if (words.contains("")) {
            report.error(step.address(), "Azkaban would drop its empty argument", "call it from a script");
        }
        // Azkaban fills in a variable before it cuts the line, so quotes keep the value one word.
        return words.stream()
                .map(word -> word.contains("${") && !word.contains("\"") ? '"' + word + '"' : CommandWords.quote(word))
                .collect(joining(" "));
    }

    private String text(String key) {
        return items(key).stream().findFirst().orElse("");
    }

    private List<String> items(String key) {
        return action.type().field(key).map(action::items).orElse(List.of()).stream()
                .map(this::translated)
                .toList();
    }

    private String translated(String value) {
        return ActionsAsJobs.translated(value, step.address(), report);
    }
}
