package org.gridloom.app.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.gridloom.app.operations.Clusters;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

/** A command that talks to a grid. */
abstract class GridCommand extends ProjectCommand {
    GridCommand(String description) {
        super(description);
    }

    abstract int run(ProjectFolder folder, Clusters clusters) throws InterruptedException;

    @Override
    int run() throws InterruptedException {
        if (choice().grid().isEmpty()) {
            throw wrongUsage("Missing required option: '--grid=GRID'");
        }
        try (Clusters clusters = new Clusters()) {
            clusters.askWith(GridCommand::askSecret);
            return run(open(), clusters);
        }
    }

    /** Looking at a grid needs its settings, and not a sound design. */
    final ResolvedProject design(ProjectFolder folder) {
        return Resolver.resolve(folder.project(), choice(), new Problems());
    }

    /** Tells only of what takes long. */
    final Progress progress() {
        Set<String> told = new HashSet<>();
        return (doing, fraction) -> {
            if (doing.matches("(Starting|Fetching|Installing) (?!it|the workflow).*") && told.add(doing)) {
                say(err(), doing);
            }
        };
    }

    final RunPrinter printer(ProjectFolder folder) {
        return new RunPrinter(out(), err(), folder.locator());
    }

    final LocalDateTime date(String text) {
        return BusinessDate.parse(text).orElseThrow(() -> wrongUsage("'" + text + "' is not a date like 2027-01-31"));
    }

    /** A protected grid takes a yes. Elsewhere only a user at a terminal is asked, and only if the change is weighty. */
    final void confirm(Grid grid, boolean isWeighty, boolean saidYes) {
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

    /** None without a terminal. */
    static Optional<String> askSecret(String name) {
        return Optional.ofNullable(System.console())
                .map(terminal -> terminal.readPassword("Secret %s: ", name))
                .map(String::new);
    }

    static void say(PrintWriter to, String line) {
        to.println(line);
        to.flush();
    }
}
