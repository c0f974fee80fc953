package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.el.Expression;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.text.NodeMentions;

/** Reads the expressions of an export's files as Oozie will. It would find their faults only in the middle of a run. */
final class ExpressionChecks {
    private static final Set<String> COMMON = words(
            "firstNotNull concat replaceAll appendAll trim timestamp urlEncode toJsonStr toPropertiesStr toConfigurationStr");
    private static final Set<String> OF_WORKFLOWS = words("""
            wf:id wf:name wf:appPath wf:conf wf:user wf:group wf:callback wf:transition wf:lastErrorNode wf:errorCode wf:errorMessage wf:run
            wf:actionData wf:actionExternalId wf:actionTrackerUri wf:actionExternalStatus hadoop:counters hadoop:conf hcat:exists
            fs:exists fs:isDir fs:dirSize fs:fileSize fs:blockSize""");
    private static final Set<String> OF_COORDINATORS = words("""
            coord:absolute coord:actionId coord:actualTime coord:conf coord:current coord:dataIn coord:dataInPartitionFilter coord:dataInPartitionMax
            coord:dataInPartitionMin coord:dataInPartitions coord:dataOut coord:dataOutPartitionValue coord:dataOutPartitions coord:databaseIn
            coord:databaseOut coord:dateOffset coord:dateTzOffset coord:days coord:daysInMonth coord:endOfDays coord:endOfMonths coord:endOfWeeks
            coord:epochTime coord:formatTime coord:future coord:hours coord:hoursInDay coord:latest coord:minutes coord:months coord:name
            coord:nominalTime coord:offset coord:tableIn coord:tableOut coord:tzOffset coord:user""");
    private static final Set<String> OF_BUNDLES = Set.of("bundle:conf");
    private static final Set<String> DATE_PARTS = words("YEAR MONTH DAY HOUR MINUTE");
    private static final Pattern MORE_THAN_A_VARIABLE = Pattern.compile("\\$\\{(?!\\w+})");
    private static final Pattern EVENT =
            Pattern.compile("coord:(?:data(?:In|Out)\\w*|(?:database|table)(?:In|Out))\\(\\s*['\"]([\\w-]+)['\"]");

    private final Application application;
    private final Problems report;
    private final Map<String, Expression> parsed = new HashMap<>();
    private final Map<Xml, Set<String>> namesIn = new HashMap<>();

    ExpressionChecks(Application application) {
        this.application = application;
        this.report = application.report();
    }

    void check() {
        Optional<Applications> flow = Optional.of(application)
                .filter(any -> application.design().importedFromOozie())
                .map(Application::flow);
        application
                .documents()
                .forEach((path, document) -> Applications.Kind.of(document.xml())
                        .ifPresent(kind -> {
                            Map<String, Address> variables = new LinkedHashMap<>();
                            boolean imported = document.origin().isImported();
                            if (imported) {
                                document.xml()
                                        .attributes()
                                        .values()
                                        .forEach(text -> check(text, kind, document, document.owner(), variables));
                            }
                            for (Xml node : document.xml().elements()) {
                                // What Gridloom writes itself needs no check.
                                if (!node.name().equals("parameters")
                                        && (imported
                                                || kind != Applications.Kind.WORKFLOW
                                                || document.steps().containsKey(node.attribute("name"))
                                                || node.name().equals("global"))) {
                                    walk(
                                            node,
                                            text -> imported
                                                    || MORE_THAN_A_VARIABLE
                                                            .matcher(text)
                                                            .find(),
                                            text -> check(text, kind, document, document.addressOf(node), variables));
                                }
                            }
                            if (imported) {
                                checkConditions(document);
                                flow.ifPresent(known -> checkVariables(path, document, variables, known));
                            }
                        }));
    }

    private static void walk(Xml element, Predicate<String> wanted, Consumer<String> check) {
        Consumer<String> some = text -> {
            if (Expression.mayBeIn(text) && wanted.test(text)) {
                check.accept(text);
            }
        };
        if (!element.isComment() && !element.name().equals("description")) {
            some.accept(element.exactText());
            element.attributes().values().forEach(some);
            element.children().forEach(child -> walk(child, wanted, check));
        }
    }

    private void check(
            String text, Applications.Kind kind, Document document, Address address, Map<String, Address> variables) {
        if (!Expression.mayBeIn(text)) {
            return;
        }
        Expression expression = parsed.computeIfAbsent(text, Expression::parse);
        expression
                .fault()
                .ifPresent(fault -> document.fault(
                        address,
                        "Oozie cannot read '" + shortened(text) + "': " + fault,
                        "write a ${ that is meant as text as ${'$'}{",
                        report));
        Set<String> own = kind == Applications.Kind.WORKFLOW
                ? OF_WORKFLOWS
                : kind == Applications.Kind.BUNDLE ? OF_BUNDLES : OF_COORDINATORS;
        for (String function : expression.functions().stream()
                .filter(name -> !own.contains(name) && !COMMON.contains(name))
                .toList()) {
            if (Stream.of(OF_WORKFLOWS, OF_COORDINATORS, OF_BUNDLES).anyMatch(others -> others.contains(function))) {
                document.fault(
                        address,
                        "Oozie has no " + function + "() in a " + Words.of(kind),
                        kind == Applications.Kind.WORKFLOW
                                ? "use ${run:date}, or pass the value from its schedule"
                                : "use it in the workflow",
                        report);
            } else {
                report.warning(
                        address,
                        "Oozie has no function " + function + "()",
                        Spelling.suggest(function, new TreeSet<>(own)).orElse("the server needs a plugin for it"));
            }
        }
        expression.variables().forEach(name -> variables.putIfAbsent(name, address));
        checkNames(text, kind, document, address);
    }

    private void checkNames(String text, Applications.Kind kind, Document document, Address address) {
        boolean isWorkflow = kind == Applications.Kind.WORKFLOW;
        List<String> named = isWorkflow
                ? NodeMentions.in(text)
                : EVENT.matcher(text).results().map(event -> event.group(1)).toList();
        if (!named.isEmpty()) {
            Set<String> known = namesIn.computeIfAbsent(
                    document.xml(),
                    app -> (isWorkflow ? app.elements().stream() : app.descendants())
                            .map(node -> node.attribute("name"))
                            .filter(name -> !name.isEmpty())
                            .collect(Collectors.toCollection(LinkedHashSet::new)));
            named.stream()
                    .filter(name -> !known.contains(name))
                    .forEach(name -> report.warning(
                            address,
                            "an expression names '" + name + "', which is no "
                                    + (isWorkflow ? "step of its workflow" : "input or output of it"),
                            Spelling.suggest(name, known).orElse("correct the name")));
        }
    }

    private void checkConditions(Document document) {
        document.xml()
                .all("decision")
                .forEach(decision -> decision.texts("switch", "case").stream()
                        .filter(text -> !text.contains("${") && !text.strip().matches("(?i)true|false"))
                        .forEach(text -> document.fault(
                                document.addressOf(decision).at("decision"),
                                "Oozie takes '" + shortened(text) + "' for text, which is never true",
                                "write it as ${...}",
                                report)));
    }

    private void checkVariables(String path, Document document, Map<String, Address> used, Applications flow) {
        boolean isWorkflow = !document.xml().all("start").isEmpty();
        Map<String, Address> needed = new LinkedHashMap<>(used);
        document.xml().all("parameters", "property").stream()
                .filter(property -> property.all("value").isEmpty())
                .forEach(property -> needed.put(property.at("name").text().strip(), document.owner()));
        needed.keySet()
                .removeIf(name -> El.RESERVED.contains(name)
                        || name.equals("user.name")
                        || name.startsWith("secret_")
                        || (DATE_PARTS.contains(name) && !isWorkflow));
        needed.forEach((name, address) -> {
            if (name.contains(".") && used.containsKey(name)) {
                report.warning(
                        used.get(name),
                        "Oozie takes ${" + name + "} for a part of the variable " + name.replaceFirst("\\..*", ""),
                        "write ${" + (isWorkflow ? "wf" : "coord") + ":conf('" + name
                                + "')}, unless a build fills it in");
            } else {
                flow.visits(path).stream()
                        .filter(visit ->
                                !visit.source().isEmpty() && !visit.values().containsKey(name))
                        .findFirst()
                        .ifPresent(visit -> report.warning(
                                address,
                                "${" + name + "} has no value when it is started by " + visit.source(),
                                Spelling.suggest(name, visit.values().keySet())
                                        .orElse("set it there, or give it at submit time")));
            }
        });
    }

    private static String shortened(String text) {
        String line = text.strip().replaceAll("\\s+", " ");
        return line.length() > 80 ? line.substring(0, 77) + "..." : line;
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+", -1));
    }
}
