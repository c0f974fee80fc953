package org.gridloom.model.problem;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects problems in the order found, each once. */
public final class Problems {
    private final Set<Problem> found = new LinkedHashSet<>();
    private boolean hasErrors;

    public void error(Address address, String message, String fix) {
        add(new Problem(Problem.Severity.ERROR, address, message, fix));
    }

    public void warning(Address address, String message, String fix) {
        add(new Problem(Problem.Severity.WARNING, address, message, fix));
    }

    public void note(Address address, String message) {
        add(new Problem(Problem.Severity.NOTE, address, message, ""));
    }

    /** Reports a name that nothing has, with the likeliest one that something does have. */
    public void unknown(Address address, String noun, String name, Collection<String> known) {
        error(
                address,
                "there is no " + noun + " '" + name + "'",
                Spelling.suggest(name, known).orElse("add it, or remove the reference"));
    }

    public void add(Problem problem) {
        found.add(problem);
        hasErrors |= problem.isError();
    }

    public boolean hasErrors() {
        return hasErrors;
    }

    public List<Problem> list() {
        return List.copyOf(found);
    }
}
