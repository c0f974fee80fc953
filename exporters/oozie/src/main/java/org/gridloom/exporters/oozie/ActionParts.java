package org.gridloom.exporters.oozie;

import static org.gridloom.model.catalogue.Fields.CLASSPATH;
import static org.gridloom.model.catalogue.Fields.JVM_OPTIONS;
import static org.gridloom.model.catalogue.Fields.MAX_HEAP;
import static org.gridloom.model.catalogue.Fields.MIN_HEAP;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.text.CommandWords;

/** What the actions of all job types are made of: a job's configuration, files, class path and words, in Oozie's terms. */
record ActionParts(WorkflowSite site, ResolvedStep step, ResolvedJob job, OozieValues values, Problems report) {
    private static final Pattern ELSEWHERE = Pattern.compile("^/|^\\w+:|^\\$\\{");
    private static final Pattern HERE = Pattern.compile("^\\./(?=.)");
    static final String WORKING_FOLDER = "working.dir";
    private static final Map<String, String> WITHOUT_TWIN = Map.of(
            "failure.emails",
            "Oozie sends no mail for it",
            "success.emails",
            "Oozie sends no mail for it",
            "notify.emails",
            "Oozie sends no mail for it",
            "user.to.proxy",
            "Oozie runs every job as the user who submits it",
            "root.node",
            "Oozie runs the workflow as a whole");

    /** With each of the project's {@code folder/*} spelt out. */
    List<String> classpath() {
        List<String> entries = job.text(CLASSPATH).isEmpty()
                ? List.of("*")
                : items(CLASSPATH).stream()
                        .flatMap(entry -> Stream.of(entry.split(":(?!/[/])", -1)))
                        .map(entry -> HERE.matcher(entry).replaceFirst(""))
                        .toList();
        Set<String> needed =
                NeededFiles.of(job, step.folder(), site.design().files()).keySet();
        return entries.stream()
                .flatMap(entry -> {
                    if (!RelativePath.fileName(entry).equals("*")
                            || ELSEWHERE.matcher(entry).find()) {
                        return Stream.of(entry);
                    }
                    String folder = RelativePath.parent(entry);
                    return needed.stream()
                            .filter(file -> file.endsWith(".jar"))
                            .map(file -> RelativePath.join(folder, RelativePath.fileName(file)))
                            .filter(this::isProjectFile)
                            .distinct();
                })
                .toList();
    }

    List<String> jvmOptions() {
        List<String> options = new ArrayList<>(words(job.text(JVM_OPTIONS)));
        Stream.of(MIN_HEAP, MAX_HEAP)
                .filter(size -> !job.text(size).isEmpty())
                .forEach(size -> options.add(
                        "-" + size.property() + values.expand(job.text(size)).strip()));
        return options;
    }

    /** The Hadoop properties, and the plain ones that no field owns. */
    Xml configuration() {
        Map<String, String> configuration = new LinkedHashMap<>();
        job.effective().forEach((name, value) -> {
            if (name.startsWith(JobType.HADOOP_PREFIX)) {
                configuration.put(values.name(name.substring(JobType.HADOOP_PREFIX.length())), values.text(value));
            } else if (WITHOUT_TWIN.containsKey(name)) {
                report.note(Address.PROJECT, "property " + name + " is left out: " + WITHOUT_TWIN.get(name));
            } else if (name.equals("condition")) {
                report.error(
                        step.address().at("properties", name),
                        "Oozie would ignore Azkaban's start condition",
                        "use a decision");
            } else if (!Set.of(WORKING_FOLDER, "type", "dependencies").contains(name)
                    && job.type().fields().stream().noneMatch(field -> field.owns(name))) {
                configuration.putIfAbsent(El.literal(name), values.text(value));
            }
        });
        return Xml.properties("configuration", configuration);
    }

    List<String> files(Set<String> alreadyShipped) {
        return job.files().stream()
                .filter(name -> !alreadyShipped.contains(name))
                .map(name -> {
                    if (name.contains("#")) {
                        report.error(
                                step.address(), "Oozie cannot ship '" + name + "', whose name holds #", "rename it");
                    }
                    return onCluster(name) + "#" + El.literal(name);
                })
                .toList();
    }

    List<String> arguments(List<String> words) {
        words.stream()
                .filter(word -> !word.equals(word.trim()))
                .forEach(word -> report.error(
                        step.address(),
                        "Oozie would drop the spaces around the argument '" + word + "'",
                        "move the command into a script"));
        return words.stream().map(values::el).toList();
    }

    List<String> words(String line) {
        return CommandWords.split(values.expand(line));
    }

    List<String> items(Field field) {
        return field.read(Map.of(field.property(), values.expand(job.text(field)))).items().stream()
                .map(path -> HERE.matcher(path.strip()).replaceFirst(""))
                .toList();
    }

    boolean isProjectFile(String path) {
        return site.design().files().containsKey(RelativePath.join(step.folder(), path));
    }

    String onCluster(String path) {
        return ELSEWHERE.matcher(path).find()
                ? values.el(path)
                : site.onCluster(values.el(
                        RelativePath.join(site.layout().filesFolder(), RelativePath.join(step.folder(), path))));
    }
}
