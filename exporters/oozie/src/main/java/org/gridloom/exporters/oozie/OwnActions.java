package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.gridloom.exporters.oozie.values.OozieValues;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.OozieTypes;
import org.gridloom.model.resolve.ResolvedJob;

/** Writes a job of one of {@link OozieTypes}, field by field. */
record OwnActions(ActionParts parts) {
    private static final String LAUNCHED = "endpoints prepare launcher job-xml configuration ";

    /** Each action's elements, in its schema's order. */
    private static final Map<JobType, String> ORDER = Map.ofEntries(
            Map.entry(OozieTypes.SHELL, LAUNCHED + "exec argument env-var file archive capture-output"),
            Map.entry(OozieTypes.JAVA, LAUNCHED + "main-class java-opts java-opt arg file archive capture-output"),
            Map.entry(OozieTypes.SPARK, LAUNCHED + "master mode name class jar spark-opts arg file archive"),
            Map.entry(OozieTypes.HIVE, LAUNCHED + "script query param argument file archive"),
            Map.entry(OozieTypes.HIVE2, LAUNCHED + "jdbc-url password script query param argument file archive"),
            Map.entry(OozieTypes.PIG, LAUNCHED + "script param argument file archive"),
            Map.entry(OozieTypes.SQOOP, LAUNCHED + "command arg file archive"),
            Map.entry(
                    OozieTypes.MAP_REDUCE,
                    "endpoints prepare streaming pipes launcher job-xml configuration config-class file archive"),
            Map.entry(OozieTypes.DISTCP, "endpoints prepare launcher configuration java-opts arg"),
            Map.entry(OozieTypes.FS, "name-node job-xml configuration operations"),
            Map.entry(OozieTypes.EMAIL, "to cc bcc subject body content_type attachment"),
            Map.entry(OozieTypes.SSH, "host command args arg capture-output"),
            Map.entry(OozieTypes.GIT, "endpoints prepare git-uri branch key-path destination-uri configuration"));

    private static final List<String> STREAMING =
            List.of("mapper", "reducer", "record-reader", "record-reader-mapping", "env");
    private static final List<String> PIPES =
            List.of("map", "reduce", "inputformat", "partitioner", "writer", "program");

    /** An element with a child for each entry, such as {@code launcher}. */
    static Xml table(String name, Map<String, String> entries, OozieValues values) {
        Xml table = new Xml(name);
        entries.keySet().stream()
                .sorted(Comparator.comparingInt(PIPES::indexOf))
                .forEach(key -> table.add(
                        key.matches("[A-Za-z][\\w.-]*") ? key : NodeNames.legal(key), values.text(entries.get(key))));
        return table;
    }

    Xml body() {
        ResolvedJob job = parts.job();
        String schema = parts.step().oozie().schema();
        Xml action = parts.site()
                .action(
                        OozieTypes.element(job.type()),
                        schema,
                        job.type()
                                .field("query")
                                .filter(query -> !job.text(query).isEmpty())
                                .isPresent());
        for (String element : ORDER.get(job.type()).split(" ", -1)) {
            switch (element) {
                case "endpoints" -> {
                    String nameNode = job.text(OozieTypes.NAME_NODE);
                    parts.site()
                            .withEndpoints(
                                    action,
                                    parts.values().text(job.text(OozieTypes.RESOURCE_MANAGER)),
                                    parts.values()
                                            .text(
                                                    nameNode.isEmpty() && schema.isEmpty() && job.is(OozieTypes.GIT)
                                                            ? parts.site().nameNode()
                                                            : nameNode),
                                    schema.isEmpty());
                }
                case "configuration" -> action.addUnlessEmpty(parts.configuration());
                case "operations" -> action.addAll(operations(OozieTypes.OPERATIONS));

                case "prepare" -> action.addUnlessEmpty(new Xml(element).addAll(operations(OozieTypes.PREPARE)));
                case "launcher", "pipes" ->
                    action.addUnlessEmpty(table(element, job.table(field(element + ".")), parts.values()));
                case "streaming" -> {
                    Xml streaming = new Xml(element);
                    STREAMING.forEach(inner -> add(streaming, inner, field(element + "." + inner)));
                    action.addUnlessEmpty(streaming);
                }
                case "capture-output" ->
                    action.addAll(
                            job.text(OozieTypes.CAPTURE_OUTPUT).strip().equalsIgnoreCase("true")
                                    ? List.of(new Xml(element))
                                    : List.of());
                default -> add(action, element, field(element));
            }
        }
        return action;
    }

    private Field field(String element) {
        String property = OozieTypes.ELEMENT + element;
        return parts.job().type().fields().stream()
                .filter(field -> field.property().equals(property))
                .findFirst()
                .orElseThrow();
    }

    private List<Xml> operations(Field field) {
        return FileOperations.write(
                parts.job().items(field),
                parts.values()::text,
                parts.step().address().at("with", field.key()),
                parts.report());
    }

    private void add(Xml parent, String element, Field field) {
        List<String> items = new ArrayList<>(parts.job().items(field));
        if (element.equals("file")) {
            items.addAll(parts.job().files().stream()
                    .filter(name -> parts.job().type().fields().stream()
                            .flatMap(other -> parts.job().items(other).stream())
                            .noneMatch(item ->
                                    item.replaceFirst("^\\./", "").matches(Pattern.quote(name) + "(?s)([/#].*)?")))
                    .toList());
        }
        if (field.kind() == Field.Kind.LINES) {
            List<String> words = items.stream().map(parts.values()::expand).toList();
            parent.addEach(
                    element,
                    parts.site().isImported()
                            ? words.stream().map(parts.values()::el).toList()
                            : parts.arguments(words));
        } else if (field.kind() == Field.Kind.PATHS) {
            parent.addEach(element, items.stream().map(this::path).toList());
        } else {
            parent.addUnlessEmpty(
                    element,
                    field.kind() == Field.Kind.FILE
                            ? path(parts.job().text(field))
                            : parts.values().text(parts.job().text(field)));
        }
    }

    /** Oozie seeks a relative path beside the workflow, so one that starts elsewhere among the project's files is spelt out. */
    private String path(String written) {
        String expanded = parts.values().expand(written);
        String file = expanded.replaceFirst("^\\./", "").replaceFirst("#[^#}]*$", "");
        boolean beside = parts.site().isImported()
                && parts.site().folder().equals(parts.step().folder());
        boolean isOwn = parts.isProjectFile(file) || parts.job().files().contains(file.split("/", 2)[0]);
        return beside || !isOwn ? parts.values().el(expanded) : parts.onCluster(expanded.replaceFirst("^\\./", ""));
    }
}
