package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;

/** The definitions that hold at one place in a design. */
public final class Definitions {
    private static final int MOST_SETS_BOUND = 10_000;

    private final Project project;
    private final GridChoice choice;
    private final List<String> boundSets;
    private final Map<String, String> items;
    private final Map<String, String> values;
    private final Map<String, Filled> filled = new HashMap<>();
    private final Map<String, Filled> filledTexts = new HashMap<>();
    private final List<Map.Entry<Address, Map<String, String>>> layers;

    /** Text with its definitions filled in, or else why they could not all be. */
    public record Filled(String text, Optional<Fault> fault) {}

    public record Fault(String message, String fix) {}

    private Definitions(Project project, GridChoice choice, List<String> boundSets, Map<String, String> items) {
        this.items = items;
        this.project = project;
        this.choice = choice;
        this.boundSets = boundSets;
        this.values = new LinkedHashMap<>();
        this.layers = new ArrayList<>();
        project.definitionSets().find(DefinitionSet.DEFAULT).ifPresent(defaults -> add(defaults.name()));
        project.allGrids().find(choice.grid()).ifPresent(grid -> addOverDefaults(grid.effectiveDefinitionSet()));
        boundSets.forEach(this::addOverDefaults);
        project.profiles().find(choice.profile()).ifPresent(profile -> lay(Address.Kind.PROFILE, profile));
        values.putAll(choice.overrides());
    }

    /** Shares the values, since a repeat may have very many items. */
    private Definitions(Definitions outer, Map<String, String> items) {
        this.items = items;
        this.project = outer.project;
        this.choice = outer.choice;
        this.boundSets = outer.boundSets;
        this.values = outer.values;
        this.layers = outer.layers;
    }

    public static Definitions of(Project project, GridChoice choice) {
        return new Definitions(project, choice, List.of(), Map.of());
    }

    /** These definitions with a set laid over them. */
    public Definitions bind(String set) {
        return set.isEmpty()
                ? this
                : new Definitions(
                        project,
                        choice,
                        Stream.concat(boundSets.stream(), Stream.of(set)).toList(),
                        items);
    }

    /** These definitions for one item of a repeat. */
    Definitions with(String variable, String item) {
        return new Definitions(this, Ordered.with(items, variable, item));
    }

    /** What sets these definitions apart from the grid's. */
    List<String> bindings() {
        return Stream.concat(boundSets.stream(), items.entrySet().stream().map(Object::toString))
                .toList();
    }

    public Optional<String> written(String name) {
        return Optional.ofNullable(items.getOrDefault(name, values.get(name)));
    }

    /** The set or profile that gives the value. */
    public Optional<Address> source(String name) {
        return layers.stream()
                .filter(layer -> layer.getValue().containsKey(name))
                .findFirst()
                .map(layer -> layer.getKey().at("values", name));
    }

    public Filled fill(String text) {
        return filledTexts.computeIfAbsent(text, unseen -> fill(text, new ArrayList<>(), new AtomicInteger()));
    }

    private Filled fill(String text, List<String> within, AtomicInteger setsBound) {
        StringBuilder result = new StringBuilder();
        Optional<Fault> fault = Optional.empty();
        for (Piece piece : Placeholders.parse(text)) {
            Filled part = piece instanceof Piece.Definition definition
                    ? valueOf(definition, within, setsBound)
                    : new Filled(piece.source(), Optional.empty());
            fault = fault.or(part::fault);
            if (result.append(part.text()).length() > Limits.VALUE_CHARACTERS) {
                return faulty(
                        "", "the value grows past " + Limits.VALUE_CHARACTERS + " characters", "move it to a file");
            }
        }
        return new Filled(result.toString(), fault);
    }

    private Filled valueOf(Piece.Definition definition, List<String> within, AtomicInteger setsBound) {
        String name = definition.name();
        String set = RelativePath.parent(name);
        if (written(name).isEmpty() && project.definitionSets().has(set) && within.size() < Limits.NESTING) {
            // What is filled in under another set is not remembered, so it can double with each level.
            if (setsBound.incrementAndGet() > MOST_SETS_BOUND) {
                return faulty(
                        "",
                        "the value draws on other definition sets more than " + MOST_SETS_BOUND + " times",
                        "give some of them plain values");
            }
            return bind(set)
                    .valueOf(
                            new Piece.Definition(RelativePath.fileName(name)),
                            new ArrayList<>(Collections.nCopies(within.size() + 1, name)),
                            setsBound);
        }
        if (written(name).isEmpty()) {
            String where = choice.grid().isEmpty() ? "by default" : "on grid " + choice.grid();
            String fix = choice.grid().isEmpty() && !project.grids().isEmpty()
                    ? "choose a grid, or give it a default"
                    : "add it to the definitions";
            return faulty(
                    definition.source(),
                    definition.source() + " is not defined " + where,
                    Spelling.suggest(name, items.keySet())
                            .or(() -> Spelling.suggest(name, values.keySet()))
                            .orElse(fix));
        }
        if (within.contains(name) || within.size() >= Limits.NESTING) {
            return faulty(
                    definition.source(),
                    "definitions refer to each other without end: " + String.join(" > ", within) + " > " + name,
                    "give one of them a plain value");
        }
        Filled known = filled.get(name);
        if (known == null) {
            within.add(name);
            known = fill(written(name).orElseThrow(), within, setsBound);
            within.remove(within.size() - 1);
            filled.put(name, known);
        }
        return known;
    }

    private static Filled faulty(String text, String message, String fix) {
        return new Filled(text, Optional.of(new Fault(message, fix)));
    }

    private void add(String set) {
        addAll(Lineage.of(set, "", project.definitionSets(), DefinitionSet::base));
    }

    /** A set that names the default set as its base must not bring the defaults back over the grid's values. */
    private void addOverDefaults(String set) {
        addAll(Lineage.of(set, "", project.definitionSets(), DefinitionSet::base).stream()
                .takeWhile(base -> !base.name().equals(DefinitionSet.DEFAULT))
                .toList());
    }

    private void addAll(List<DefinitionSet> nearestFirst) {
        for (int index = nearestFirst.size() - 1; index >= 0; index--) {
            lay(Address.Kind.DEFINITION_SET, nearestFirst.get(index));
        }
    }

    private void lay(Address.Kind kind, DefinitionSet set) {
        values.putAll(set.values());
        layers.add(0, Map.entry(Address.of(kind, set.name()), set.values()));
    }
}
