package org.gridloom.model.resolve;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Resolves views. One view is a different dataset under each set of definitions that changes it. */
final class Views {
    private static final String DEFAULT_FLAG = "_SUCCESS";

    private final Project project;
    private final Definitions gridDefinitions;
    private final Problems problems;
    private final Map<Key, ResolvedView> known = new HashMap<>();
    private final Map<String, ResolvedView> byId = new LinkedHashMap<>();

    private record Key(String view, List<String> bindings) {}

    Views(Project project, Definitions gridDefinitions, Problems problems) {
        this.project = project;
        this.gridDefinitions = gridDefinitions;
        this.problems = problems;
    }

    List<String> names() {
        return project.views().names();
    }

    Map<String, ResolvedView> byId() {
        return Collections.unmodifiableMap(byId);
    }

    Optional<ResolvedView> find(String name, Definitions definitions) {
        return project.views()
                .find(name)
                .map(view -> known.computeIfAbsent(
                        new Key(name, definitions.bindings()), key -> resolve(view, definitions, problems)));
    }

    /** The uses of known views, each naming its dataset by id. */
    List<ViewUse> identify(List<ViewUse> uses, Definitions definitions) {
        List<ViewUse> identified = new ArrayList<>();
        for (ViewUse use : uses) {
            find(use.view(), definitions).ifPresent(view -> {
                boolean usual = definitions.bindings().isEmpty()
                        || view.equals(resolve(project.views().get(use.view()), gridDefinitions, new Problems()));
                String id = usual
                        ? use.view()
                        : use.view() + "--"
                                + String.join("-", definitions.bindings()).replaceAll("[^\\w-]", "-");
                byId.put(id, view);
                identified.add(
                        view.frequency().isPresent() ? new ViewUse(id, use.first(), use.last()) : ViewUse.current(id));
            });
        }
        return identified;
    }

    static ResolvedView resolve(View written, Definitions definitions, Problems problems) {
        Address address = Address.of(Address.Kind.VIEW, written.name());
        Values values = new Values(definitions, problems);
        View view = written.withTexts(text -> values.text(
                text, address.at(text.equals(written.location()) ? new String[] {"location"} : new String[0])));
        String location = view.instanceLocation().replaceAll("(?<=[^/:])/+$", "");
        if (view.location().isBlank()) {
            problems.error(
                    address.at("location"), "it has no location", view.storage().locationHelp());
        }
        Optional<Interval> frequency = view.frequency().isEmpty()
                ? impliedFrequency(
                        location + String.join("", view.allPartitions().values()))
                : Interval.parse(view.frequency());
        if (!view.frequency().isEmpty() && frequency.isEmpty()) {
            problems.error(
                    address.at("frequency"),
                    "'" + view.frequency() + "' is not a frequency",
                    "write it like 1 hour, 1 day or 1 month");
        }
        if (Words.truth(view.header()).isEmpty()) {
            problems.error(address.at("header"), "'" + view.header() + "' is neither true nor false", "");
        }
        view.allPartitions().keySet().stream()
                .filter(view.fields()::has)
                .forEach(column -> problems.warning(
                        address.at("fields", column),
                        "'" + column + "' is both a field and a partition",
                        "remove the field"));
        return new ResolvedView(
                view,
                location,
                frequency,
                Optional.of(view.doneFlag().isEmpty() ? DEFAULT_FLAG : view.doneFlag())
                        .filter(flag -> !flag.equals(View.NO_FLAG) && view.storage() == View.Storage.FILES));
    }

    /** A location that names the day has an instance a day, and so on. */
    private static Optional<Interval> impliedFrequency(String location) {
        String formats = Placeholders.parse(location).stream()
                .map(piece -> piece instanceof RunDate date ? date.format() : "")
                .collect(joining());
        return Stream.of(
                        Map.entry("m", "minute"),
                        Map.entry("H", "hour"),
                        Map.entry("d", "day"),
                        Map.entry("M", "month"),
                        Map.entry("y", "12 months"))
                .filter(finest -> formats.contains(finest.getKey()))
                .findFirst()
                .flatMap(finest -> Interval.parse(finest.getValue()));
    }
}
