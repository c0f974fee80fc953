package org.gridloom.model.check;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** Walks one root through all its children, for the checks that need the whole run: variables and races. */
public final class RunChecks {
    private final ResolvedProject design;
    private final VariableChecks variables;
    private final RaceCheck races = new RaceCheck();
    private final boolean findsRaces;

    private RunChecks(ResolvedProject design, boolean findsRaces, Problems problems) {
        this.design = design;
        this.findsRaces = findsRaces;
        this.variables = new VariableChecks(problems);
    }

    public static void check(ResolvedProject design, String root, Problems problems) {
        check(design, root, true, problems);
    }

    /** For callers that heed only errors: a race is a warning, and the slowest thing to find. */
    public static void checkVariables(ResolvedProject design, String root, Problems problems) {
        check(design, root, false, problems);
    }

    private static void check(ResolvedProject design, String root, boolean findsRaces, Problems problems) {
        Map<String, String> given = new HashMap<>();
        List<ResolvedSchedule> schedules = design.schedules().stream()
                .filter(schedule -> schedule.workflow().equals(root))
                .toList();
        Set<String> names = schedules.stream().map(ResolvedSchedule::name).collect(toSet());
        Stream.of(
                        schedules.stream().map(ResolvedSchedule::parameters),
                        design.bundles().stream()
                                .flatMap(bundle -> bundle.members().stream())
                                .filter(member -> names.contains(member.schedule()))
                                .map(BundleMember::parameters),
                        Stream.of(design.workflow(root).oozie().jobProperties()))
                .flatMap(tables -> tables)
                .forEach(parameters -> parameters.keySet().forEach(name -> given.put(name, "${" + name + "}")));
        RunChecks checks = new RunChecks(design, findsRaces, problems);
        checks.walk(design.workflow(root), given, new int[0], false);
        if (findsRaces) {
            checks.races.report(problems);
        }
    }

    /** Returns the race check's nodes for the steps that finish the workflow. */
    private int[] walk(ResolvedWorkflow workflow, Map<String, String> given, int[] before, boolean onABranch) {
        // Its variables follow Oozie's rules, which the export to Oozie checks.
        if (workflow.isImportedFromOozie()) {
            return before;
        }
        Map<String, String> parameters = new HashMap<>(
                Ordered.merged(workflow.parameters(), workflow.oozie().defaults()));
        workflow.requiredParameters().forEach(name -> parameters.put(name, "${" + name + "}"));
        parameters.putAll(given);
        Map<String, Integer> nodes = new HashMap<>();
        Set<String> branches = new HashSet<>();
        for (ResolvedStep step : workflow.steps()) {
            int[] sources = step.links().isEmpty()
                    ? before
                    : step.links().stream()
                            .mapToInt(link -> nodes.get(link.from()))
                            .toArray();
            if (onABranch
                    || !step.isPlain()
                    || (!branches.isEmpty() && step.sources().stream().anyMatch(branches::contains))) {
                branches.add(step.name());
            }
            if (step.work() instanceof Work.Child child) {
                variables.checkPassed(child.parameters(), parameters, step.address());
                Map<String, String> passed = Ordered.merged(
                        parameters, Ordered.mapValues(child.parameters(), value -> substitute(value, parameters)));
                int entry = races.add(sources);
                sources = IntStream.concat(
                                IntStream.of(entry),
                                IntStream.of(walk(
                                        design.workflow(child.workflow()),
                                        passed,
                                        new int[] {entry},
                                        branches.contains(step.name()))))
                        .toArray();
            }
            int node = races.add(sources);
            nodes.put(step.name(), node);
            if (step.work() instanceof ResolvedJob job) {
                variables.check(job, parameters, step.address());
                if (findsRaces) {
                    noteAccesses(node, step.address(), job, parameters, branches.contains(step.name()));
                }
            }
        }
        return workflow.targets().stream().mapToInt(nodes::get).toArray();
    }

    private void noteAccesses(
            int node, Address step, ResolvedJob job, Map<String, String> parameters, boolean onABranch) {
        BiFunction<String, String, RaceCheck.Access> access = (name, written) -> new RaceCheck.Access(
                node,
                step,
                name,
                Placeholders.mayHaveAny(written)
                        ? substitute(substitute(written, job.properties()), parameters)
                        : written,
                onABranch);
        job.reads().forEach((name, written) -> races.reads(access.apply(name, written)));
        job.writes().forEach((name, written) -> races.writes(access.apply(name, written)));
    }

    private static String substitute(String value, Map<String, String> variables) {
        String result = Placeholders.rewrite(
                value,
                piece -> piece instanceof Piece.Foreign variable
                        ? variables.getOrDefault(variable.expression(), piece.source())
                        : piece.source());
        return result.length() > Limits.VALUE_CHARACTERS ? value : result;
    }
}
