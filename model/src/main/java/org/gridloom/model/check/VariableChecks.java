package org.gridloom.model.check;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Finds a scheduler's {@code ${name}} that has no value, or that leads back to itself. Either fails the job when it starts. */
final class VariableChecks {
    /** Besides those that start with {@code azkaban.}, which the server sets, and those that Gridloom's exports set. */
    private static final Set<String> SUPPLIED =
            Set.of("working.dir", "user.to.proxy", "user.name", "appRoot", "nameNode", "resourceManager");

    private final Problems problems;
    private final IdentityHashMap<Map<String, String>, Map<String, List<String>>> ambientUses = new IdentityHashMap<>();

    VariableChecks(Problems problems) {
        this.problems = problems;
    }

    void check(ResolvedJob job, Map<String, String> parameters, Address step) {
        Map<String, List<String>> uses = uses(job.properties());
        ambientUses.computeIfAbsent(job.ambient(), VariableChecks::uses).forEach((property, names) -> {
            if (!job.properties().containsKey(property) && !parameters.containsKey(property)) {
                uses.put(property, names);
            }
        });
        if (uses.isEmpty()) {
            return;
        }
        // In a CDF app's keys and SQL, ${name} is CDF's or Spark's own.
        uses.keySet().removeIf(property -> property.startsWith("cdf."));
        uses.forEach((property, names) -> names.stream()
                .filter(name ->
                        !job.properties().containsKey(name) && !job.ambient().containsKey(name))
                .forEach(name -> checkSupplied(name, parameters, fieldOf(property, job, step))));
        Dependencies.cycles(uses)
                .forEach(cycle -> problems.error(
                        fieldOf(cycle.get(0), job, step),
                        "properties refer to each other without end: " + Dependencies.describe(cycle),
                        "give one of them a plain value"));
    }

    void checkPassed(Map<String, String> passed, Map<String, String> parameters, Address step) {
        uses(passed)
                .forEach((parameter, names) -> names.stream()
                        .filter(name -> !passed.containsKey(name) || name.equals(parameter))
                        .forEach(name -> checkSupplied(name, parameters, step.at("parameters", parameter))));
    }

    private void checkSupplied(String name, Map<String, String> parameters, Address address) {
        if (!parameters.containsKey(name) && !name.startsWith("azkaban.") && !SUPPLIED.contains(name)) {
            problems.warning(
                    address,
                    "${" + name + "} has no value in the project",
                    "make it a property or a parameter, unless the server or an earlier job supplies it; a shell's variable is written $"
                            + name);
        }
    }

    private static Map<String, List<String>> uses(Map<String, String> properties) {
        Map<String, List<String>> uses = new LinkedHashMap<>();
        properties.forEach((property, value) -> {
            if (Placeholders.mayHaveAny(value)) {
                uses.put(
                        property,
                        Placeholders.parse(value).stream()
                                .flatMap(piece -> piece instanceof Piece.Foreign variable && variable.isVariable()
                                        ? Stream.of(variable.expression())
                                        : Stream.empty())
                                .toList());
            }
        });
        return uses;
    }

    private static Address fieldOf(String property, ResolvedJob job, Address step) {
        return job.type().fields().stream()
                .filter(field -> field.owns(property))
                .findFirst()
                .map(field -> step.at("with", field.key()))
                .orElse(step.at("properties", property));
    }
}
