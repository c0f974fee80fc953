package org.gridloom.exporters.oozie.values;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.RunDate;

/** The properties that a workflow must be given when it starts. */
public final class Needs {
    public static final String APP_ROOT = "appRoot";
    public static final String NAME_NODE = "nameNode";
    public static final String RESOURCE_MANAGER = "resourceManager";
    public static final Set<String> FROM_GRID = Set.of(APP_ROOT, NAME_NODE, RESOURCE_MANAGER);

    private final SortedMap<String, RunDate> dates = new TreeMap<>();
    private final SortedMap<String, String> secrets = new TreeMap<>();
    private final SortedMap<String, Address> variables = new TreeMap<>();

    /** Oozie's workflows cannot format dates, so each form of the business date is a property. */
    public String date(RunDate date) {
        String name = date.identifier().isEmpty() ? "run_date" : "run_" + date.identifier();
        dates.put(name, date);
        return name;
    }

    public String secret(String secret) {
        secrets.put("secret_" + secret, secret);
        return "secret_" + secret;
    }

    public String variable(String name, Address user) {
        if (!FROM_GRID.contains(name)) {
            variables.putIfAbsent(name, user);
        }
        return name;
    }

    /** The same for a child that sees nothing but what it is passed. Returns what has to be passed on for it. */
    public List<String> includeIsolated(Needs child) {
        dates.putAll(child.dates);
        secrets.putAll(child.secrets);
        return Stream.of(new TreeSet<>(FROM_GRID), child.dates.keySet(), child.secrets.keySet())
                .flatMap(Set::stream)
                .toList();
    }

    /** Adds what a child needs beyond what it is passed. */
    public void include(Needs child, Set<String> passed) {
        dates.putAll(child.dates);
        secrets.putAll(child.secrets);
        child.variables.forEach((name, user) -> {
            if (!passed.contains(name)) {
                variables.putIfAbsent(name, user);
            }
        });
    }

    public void satisfy(Set<String> names) {
        variables.keySet().removeAll(names);
    }

    public SortedMap<String, RunDate> dates() {
        return Collections.unmodifiableSortedMap(dates);
    }

    /** The secret behind each property. */
    public SortedMap<String, String> secrets() {
        return Collections.unmodifiableSortedMap(secrets);
    }

    /** The first element that uses each variable. */
    public SortedMap<String, Address> variables() {
        return Collections.unmodifiableSortedMap(variables);
    }

    public List<String> names() {
        return Stream.of(dates, secrets, variables)
                .flatMap(group -> group.keySet().stream())
                .distinct()
                .toList();
    }
}
