package org.gridloom.app.cli;

import java.io.Console;
import java.util.Optional;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/** Questions for a user who sits at a terminal. */
final class Terminal {
    private Terminal() {}

    /** None without a terminal. */
    static Optional<String> askSecret(String name) {
        return Optional.ofNullable(System.console())
                .map(terminal -> terminal.readPassword("Secret %s: ", name))
                .map(String::new);
    }

    /** A protected grid takes a yes. Elsewhere only a user at a terminal is asked, and only if the change is weighty. */
    static void confirm(Grid grid, boolean isWeighty, boolean saidYes) {
        Optional<Console> terminal = Optional.ofNullable(System.console());
        if (saidYes || !(grid.access().isProtected() || (isWeighty && terminal.isPresent()))) {
            return;
        }
        if (terminal.map(user -> user.readLine("Go on, on grid %s? [y/N] ", grid.name()))
                .filter(answer -> answer.strip().matches("(?i)y|yes"))
                .isEmpty()) {
            throw new Failure("nothing was changed"
                    + (terminal.isPresent() ? "" : ": grid " + grid.name() + " is protected; add --yes"));
        }
    }
}
