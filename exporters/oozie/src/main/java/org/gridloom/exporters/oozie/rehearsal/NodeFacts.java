package org.gridloom.exporters.oozie.rehearsal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.gridloom.exporters.api.rehearsal.Fact;
import org.gridloom.exporters.api.rehearsal.FileCommands;
import org.gridloom.exporters.api.rehearsal.Unknown;
import org.gridloom.exporters.oozie.el.Evaluator;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Words;

/** Tells what one node of a workflow is given and does. */
final class NodeFacts {
    private static final Set<String> ARGUMENTS = Set.of("argument", "arg", "args");
    private static final Set<String> PROGRAMS = Set.of("exec", "main-class", "command");
    private static final Set<String> RARELY_WANTED = Set.of(
            "name-node",
            "job-tracker",
            "resource-manager",
            "file",
            "archive",
            "job-xml",
            "propagate-configuration",
            "capture-output");
    private static final Set<String> OPERATIONS = Set.of("delete", "mkdir", "touchz", "move");
    private static final Map<String, Fact.Kind> PATH_PROPERTIES = Map.of(
            "mapred.input.dir", Fact.Kind.READS,
            "mapreduce.input.fileinputformat.inputdir", Fact.Kind.READS,
            "mapred.output.dir", Fact.Kind.WRITES,
            "mapreduce.output.fileoutputformat.outputdir", Fact.Kind.WRITES);

    private final Evaluator evaluator;
    private final boolean withEffects;
    private final Set<String> names = new HashSet<>();
    private final List<Fact> facts = new ArrayList<>();

    NodeFacts(Evaluator evaluator, boolean withEffects) {
        this.evaluator = evaluator;
        this.withEffects = withEffects;
    }

    /**
     * Takes what stands in the workflow's {@code global} element, and the global configuration with what it inherits.
     *
     * @param commands those of a command job, which tell more than the one shell call that they become
     */
    List<Fact> of(Xml node, List<Xml> global, Map<String, String> configuration, List<List<String>> commands) {
        node.attributes().forEach((name, value) -> {
            if (!name.equals("name")) {
                facts.add(Fact.Kind.DETAIL.of(name, evaluator.text(value)));
            }
        });
        for (Xml part : node.elements()) {
            switch (part.name()) {
                case "ok", "error" -> {}
                case "case" -> facts.add(Fact.Kind.SETTING.of("case " + part.attribute("to"), text(part)));
                case "message" -> facts.add(Fact.Kind.SETTING.of("message", text(part)));
                case "sla:info" -> addSettings(part, Fact.Kind.DETAIL, "");
                default -> {
                    addAction(part, commands);
                    addShared(part, global, configuration);
                }
            }
        }
        return facts;
    }

    /** The element and all within it, as settings. */
    List<Fact> settings(Xml element, Fact.Kind kind) {
        addSettings(element, kind, "");
        return facts;
    }

    private void addAction(Xml action, List<List<String>> commands) {
        List<String> words = new ArrayList<>();
        List<Xml> parts = new ArrayList<>(action.elements());
        parts.sort(Comparator.comparing(part -> part.name().equals("configuration")));
        for (Xml part : parts) {
            names.add(part.name());
            boolean isWord = PROGRAMS.contains(part.name()) || ARGUMENTS.contains(part.name());
            boolean isToldBetter = isWord
                    || action.name().equals("email")
                    || OPERATIONS.contains(part.name())
                    || part.name().equals("prepare");
            addSettings(
                    part,
                    isToldBetter || RARELY_WANTED.contains(part.name()) ? Fact.Kind.DETAIL : Fact.Kind.SETTING,
                    "");
            if (withEffects && isWord) {
                words.add(text(part));
            } else if (withEffects && action.name().equals("email")) {
                facts.add(Fact.Kind.MAILS.of(part.name(), text(part)));
            } else if (withEffects) {
                (part.name().equals("prepare") ? part.elements() : List.of(part)).forEach(this::addOperation);
            }
        }
        if (!withEffects) {
            return;
        }
        commands.forEach(command -> facts.addAll(FileCommands.of(command)));
        if (commands.isEmpty() && !words.isEmpty()) {
            boolean hasProgram = !action.name().equals("sqoop") && !Collections.disjoint(names, PROGRAMS);
            facts.addAll(hasProgram ? FileCommands.of(words) : List.of(Fact.Kind.RUNS.of("with", Fact.line(words))));
        }
    }

    private void addOperation(Xml operation) {
        Function<String, String> path =
                key -> evaluator.text(operation.attribute(key)).trim();
        switch (operation.name()) {
            case "delete" -> facts.add(Fact.Kind.DELETES.of(path.apply("path")));
            case "mkdir", "touchz" -> facts.add(Fact.Kind.WRITES.of(path.apply("path")));
            case "move" ->
                facts.addAll(
                        List.of(Fact.Kind.DELETES.of(path.apply("source")), Fact.Kind.WRITES.of(path.apply("target"))));
            default -> {}
        }
    }

    private void addShared(Xml action, List<Xml> global, Map<String, String> configuration) {
        if (action.name().equals("email") || action.name().equals("ssh")) {
            return;
        }
        for (Xml shared : global) {
            boolean isManager =
                    shared.name().equals("job-tracker") || shared.name().equals("resource-manager");
            boolean isOwn = isManager
                    ? names.contains("job-tracker")
                            || names.contains("resource-manager")
                            || action.name().equals("fs")
                    : shared.name().equals("name-node") && names.contains("name-node");
            if (!isOwn && !shared.name().equals("configuration")) {
                addSettings(shared, Fact.Kind.DETAIL, "");
            }
        }
        if (!configuration.isEmpty()) {
            Map<String, String> rest = new LinkedHashMap<>(configuration);
            rest.keySet()
                    .removeAll(action.at("configuration").properties(Xml::text).keySet());
            addProperties(rest, Fact.Kind.DETAIL);
        }
    }

    private void addSettings(Xml element, Fact.Kind kind, String prefix) {
        if (element.name().equals("configuration")) {
            addProperties(element.properties(Xml::text), kind);
            return;
        }
        String name = prefix + element.name();
        List<Xml> inner = element.children().isEmpty() ? List.of() : element.elements();
        String attributes = element.attributes().isEmpty()
                ? ""
                : element.attributes().entrySet().stream()
                        .filter(attribute -> !attribute.getKey().startsWith("xmlns"))
                        .map(attribute -> (attribute.getKey().equals("path") ? "" : attribute.getKey() + "=")
                                + evaluator.text(attribute.getValue()))
                        .collect(joining(" "));
        String text = attributes.isEmpty() ? text(element) : (attributes + " " + text(element)).trim();
        int assignment = name.equals("param") || name.equals("env-var") ? text.indexOf('=') : -1;
        if (assignment > 0 && !Unknown.isIn(text.substring(0, assignment))) {
            facts.add(kind.of(name + " " + text.substring(0, assignment), text.substring(assignment + 1)));
        } else if (inner.isEmpty() || !text.isEmpty()) {
            facts.add(kind.of(name, text));
        }
        inner.forEach(child -> addSettings(child, kind, name + " "));
    }

    private void addProperties(Map<String, String> properties, Fact.Kind kind) {
        properties.forEach((written, value) -> {
            Fact property = kind.of("property " + evaluator.text(written), evaluator.text(value));
            facts.add(property);
            if (withEffects && PATH_PROPERTIES.containsKey(written)) {
                Unknown.split(property.value(), Words::list)
                        .forEach(path -> facts.add(PATH_PROPERTIES.get(written).of(path)));
            }
        });
    }

    private String text(Xml element) {
        return evaluator.text(element.text()).trim();
    }
}
