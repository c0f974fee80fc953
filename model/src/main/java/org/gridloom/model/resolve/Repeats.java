package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Repeat;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Spells out the steps that repeat over a list. */
final class Repeats {
    private Repeats() {}

    /**
     * One step to resolve.
     *
     * @param source its name in the design
     */
    record Instance(Step step, String source, Definitions definitions) {}

    /** A step follows every instance of a repeated one, unless it repeats with the same variable; then each follows its own item's. */
    static List<Instance> expand(String workflow, List<Step> steps, Definitions definitions, Problems problems) {
        if (steps.stream().allMatch(step -> step.repeat().equals(Repeat.NONE))) {
            return steps.stream()
                    .map(step -> new Instance(step, step.name(), definitions))
                    .toList();
        }
        Map<String, Step> byName = new HashMap<>();
        Map<String, Map<String, String>> namesByItem = new HashMap<>();
        steps.forEach(step -> byName.put(step.name(), step));
        Set<String> taken = new HashSet<>(byName.keySet());
        UnaryOperator<String> unused = Names.unusedInTurn(name -> !taken.add(name));
        for (Step step : steps) {
            if (!step.repeat().equals(Repeat.NONE) && taken.size() - steps.size() <= Limits.STEPS) {
                Map<String, String> names = new LinkedHashMap<>();
                items(step, Address.step(workflow, step.name()), definitions, problems)
                        .forEach(item -> names.put(
                                item,
                                unused.apply(step.name() + "-"
                                        + item.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", ""))));
                namesByItem.put(step.name(), names);
            }
        }
        List<Instance> instances = new ArrayList<>();
        long[] linksMade = {0};
        for (Step step : steps) {
            Map<String, String> own = namesByItem.getOrDefault(step.name(), Map.of());
            Function<Optional<String>, List<Link>> links = item -> step.links().stream()
                    .flatMap(link -> {
                        Map<String, String> sources = namesByItem.getOrDefault(link.from(), Map.of());
                        Optional<String> twin = item.filter(any -> !sources.isEmpty()
                                        && byName.get(link.from())
                                                .repeat()
                                                .variable()
                                                .equals(step.repeat().variable()))
                                .map(sources::get);
                        linksMade[0] += twin.isPresent() ? 1 : sources.size();
                        return sources.isEmpty() || linksMade[0] > Limits.LINKS
                                ? Stream.of(link)
                                : twin.map(Stream::of)
                                        .orElseGet(() -> sources.values().stream())
                                        .map(link::withFrom);
                    })
                    .toList();
            if (own.isEmpty()) {
                // Over an empty list, the step is absent.
                instances.add(new Instance(
                        step.withLinks(links.apply(Optional.empty()))
                                .withDisabled(step.disabled() || namesByItem.containsKey(step.name())),
                        step.name(),
                        definitions));
            }
            own.forEach((item, name) -> instances.add(new Instance(
                    step.withName(name).withLinks(links.apply(Optional.of(item))),
                    step.name(),
                    definitions.with(step.repeat().variable(), item))));
            if (instances.size() > Limits.STEPS) {
                break;
            }
        }
        if (linksMade[0] > Limits.LINKS) {
            problems.error(
                    Address.workflow(workflow),
                    "its repeats make more than " + Limits.LINKS + " links",
                    "put a no-op between steps that repeat over different lists");
            return List.of();
        }
        return instances;
    }

    private static List<String> items(Step step, Address address, Definitions definitions, Problems problems) {
        if (!Names.isDefinition(step.repeat().variable())
                || step.repeat().items().isEmpty()) {
            problems.error(
                    address.at("for-each"),
                    "a repeat needs a variable and a list",
                    "set 'for-each' to a name, and 'in' to items with commas between them");
            return List.of();
        }
        return Words.list(new Values(definitions, problems).text(step.repeat().items(), address.at("in"))).stream()
                .distinct()
                .limit(Limits.STEPS + 1)
                .toList();
    }
}
