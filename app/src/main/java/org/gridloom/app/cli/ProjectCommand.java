package org.gridloom.app.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.gridloom.exporters.api.Progress;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

/** A command that resolves a project for a grid. */
abstract class ProjectCommand extends Command {
    private final Supplier<Optional<Path>> project = path("PROJECT", true, "The project's folder.");
    private final Supplier<Optional<String>> grid = option("--grid", "GRID", "The grid whose definitions hold.");
    private final Supplier<Optional<String>> profile =
            option("--profile", "PROFILE", "A profile whose definitions beat the grid's.");
    private final Supplier<Map<String, String>> overrides = pairs("--set", "Overrides a definition.");

    ProjectCommand(String description) {
        super(description);
    }

    final ProjectFolder open() {
        return ProjectFolder.open(folder());
    }

    final Path folder() {
        return project.get().orElseThrow();
    }

    /** Declares the option that gives it. */
    final Supplier<LocalDateTime> businessDate() {
        Supplier<Optional<String>> given =
                option("--date", "DATE", "The business date, as 2027-01-31 or '2027-01-31 14:00'. Now, by default.");
        return () -> given.get().map(this::date).orElseGet(BusinessDate::now);
    }

    final LocalDateTime date(String text) {
        return BusinessDate.parse(text).orElseThrow(() -> wrongUsage("'" + text + "' is not a date like 2027-01-31"));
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

    static void say(PrintWriter to, String line) {
        to.println(line);
        to.flush();
    }

    final GridChoice choice() {
        return new GridChoice(grid.get().orElse(""), profile.get().orElse(""), overrides.get());
    }
}
