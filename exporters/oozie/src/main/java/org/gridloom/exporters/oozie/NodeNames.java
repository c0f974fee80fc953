package org.gridloom.exporters.oozie;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.design.Names;
import org.gridloom.model.resolve.ResolvedStep;

/** The names of one workflow's nodes: its steps' own where Oozie allows them, and never the same twice. */
final class NodeNames {
    private static final int LONGEST = 110;
    private static final Pattern ILLEGAL = Pattern.compile("[^A-Za-z0-9_-]");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> timesWanted = new HashMap<>();
    private final Map<List<String>, String> names = new HashMap<>();

    NodeNames(List<ResolvedStep> all) {
        // Names that are fine as they are go first, so that no altered one takes their place.
        Stream.concat(all.stream().filter(step -> step.name().equals(legal(step.name()))), all.stream())
                .forEach(step -> name(step.name(), "step", step.name()));
    }

    static String legal(String name) {
        String plain = ILLEGAL.matcher(name).replaceAll("_");
        if (plain.isEmpty() || plain.charAt(0) == '-' || Character.isDigit(plain.charAt(0))) {
            plain = "_" + plain;
        }
        return plain.substring(0, Math.min(plain.length(), LONGEST));
    }

    String of(ResolvedStep step) {
        return of(step.name());
    }

    String of(String step) {
        return names.get(List.of("step", step));
    }

    String guardOf(String step) {
        return name("if-" + of(step), "guard", step);
    }

    String failureOf(String step) {
        return name(of(step) + "-failed", "failure", step);
    }

    String startOf(String step) {
        return name(of(step) + "-starts", "start", step);
    }

    String caseOf(String decision, String outcome) {
        return name(of(decision) + "-" + outcome, "case", decision, outcome);
    }

    /** A new decision that is no step, but has cases like one. */
    String piece() {
        String piece = fresh("piece");
        names.put(List.of("step", piece), piece);
        return piece;
    }

    /** A node of which a workflow has one, such as its end. */
    String single(String wanted) {
        return name(wanted, "single", wanted);
    }

    String fresh(String wanted) {
        int uses = timesWanted.merge(wanted, 1, Integer::sum);
        return Names.unused(legal(wanted) + (uses == 1 ? "" : "-" + uses), name -> !taken.add(name));
    }

    private String name(String wanted, String... role) {
        return names.computeIfAbsent(List.of(role), key -> fresh(wanted));
    }
}
