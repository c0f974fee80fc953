package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;

/**
 * Finds the definitions that can stay definitions. One is baked in if it steers the scripts' logic, or if the design
 * with its mark does not equal the design with its value.
 */
final class DefinitionSearch {
    private final BiFunction<String, Predicate<String>, Build> runner;
    private final Map<String, Build> plainRuns;
    private final Set<String> baked = new TreeSet<>();

    /** The runner takes a grid and the definitions to mark; the plain runs, by grid, marked none. */
    DefinitionSearch(BiFunction<String, Predicate<String>, Build> runner, Map<String, Build> plainRuns) {
        this.runner = runner;
        this.plainRuns = plainRuns;
    }

    /** A run for each grid, all with the same definitions marked. */
    Map<String, Build> markedRuns() {
        Set<String> lookedUp = plainRuns.values().stream()
                .flatMap(run -> run.definitions().lookedUp().stream())
                .collect(toSet());
        while (!baked.containsAll(lookedUp)) {
            int bakedBefore = baked.size();
            Optional<Map<String, Build>> runs = attempt(name -> !baked.contains(name));
            if (runs.isPresent()) {
                return runs.get();
            }
            if (baked.size() == bakedBefore) {
                lookedUp.stream()
                        .filter(name ->
                                !baked.contains(name) && attempt(name::equals).isEmpty())
                        .toList()
                        .forEach(baked::add);
            }
            if (baked.size() == bakedBefore) {
                baked.addAll(lookedUp);
            }
        }
        return plainRuns;
    }

    private Optional<Map<String, Build>> attempt(Predicate<String> marked) {
        Map<String, Build> runs = new LinkedHashMap<>();
        for (Map.Entry<String, Build> plain : plainRuns.entrySet()) {
            try {
                Build run = runner.apply(plain.getKey(), marked);
                if (!withValues(run).equals(withValues(plain.getValue()))) {
                    return Optional.empty();
                }
                runs.put(plain.getKey(), run);
            } catch (ScriptRunner.SteeredBy steered) {
                baked.add(steered.getMessage());
                return Optional.empty();
            } catch (Failure brokenByAMark) {
                return Optional.empty();
            }
        }
        return Optional.of(runs);
    }

    private static Project withValues(Build run) {
        return ScriptRunner.guarded(
                run,
                () -> new Converter(run, lookup -> run.definitions().valueOf(lookup, 0), new Problems()).convert());
    }
}
