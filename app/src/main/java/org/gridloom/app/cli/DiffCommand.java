package org.gridloom.app.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Comparison;
import org.gridloom.app.operations.GitRevision;
import org.gridloom.exporters.api.diff.DiffText;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;

final class DiffCommand extends ProjectCommand {
    private final Supplier<Optional<String>> other =
            word("OTHER", false, "Another project's folder, which is then the later state.");
    private final Supplier<Optional<String>> earlierGrid =
            option("--against-grid", "GRID", "The grid of the earlier state.");
    private final Supplier<Optional<String>> revision = option(
            "--against-rev", "REVISION", "The git revision of the earlier state. HEAD, if nothing else is named.");
    private final BooleanSupplier markdown = flag("--markdown", "Writes Markdown, for a review.");

    DiffCommand() {
        super("Shows which jobs a change affects, and why. It covers every grid unless one is named.");
    }

    @Override
    int run() {
        if (other.get().isPresent() && revision.get().isPresent()) {
            throw wrongUsage("give either another project or --against-rev");
        }
        Optional<String> commit = revision.get()
                .or(() -> Optional.of("HEAD")
                        .filter(any ->
                                other.get().isEmpty() && earlierGrid.get().isEmpty()));
        // Reading takes longer than comparing, so both states are read at once.
        Optional<CompletableFuture<ProjectFolder>> second =
                other.get().map(Path::of).map(path -> CompletableFuture.supplyAsync(() -> ProjectFolder.open(path)));
        Optional<CompletableFuture<Project>> committed =
                commit.map(name -> CompletableFuture.supplyAsync(() -> GitRevision.read(folder(), name)));
        ProjectFolder first = open();
        ProjectFolder later = second.map(DiffCommand::result).orElse(first);
        Project earlier = committed.map(DiffCommand::result).orElse(first.project());
        String earlierLabel = commit.orElse(second.isPresent() ? first.path().toString() : "");
        String laterLabel =
                commit.isPresent() ? "the working copy" : other.get().orElse("");
        List<Comparison> comparisons = choices(later.project()).stream()
                .map(choice -> Comparison.of(
                        new Comparison.Side(
                                earlierLabel,
                                earlier,
                                earlierGrid
                                        .get()
                                        .map(grid -> new GridChoice(grid, choice.profile(), choice.overrides()))
                                        .orElseGet(() -> Comparison.asFarAsKnown(choice, earlier))),
                        new Comparison.Side(laterLabel, later.project(), choice)))
                .toList();
        out().print(comparisons.stream()
                .map(Comparison::diff)
                .map(markdown.getAsBoolean() ? DiffText::markdown : DiffText::plain)
                .collect(joining("\n")));
        comparisons.stream()
                .flatMap(comparison -> comparison.earlierErrors().stream())
                .distinct()
                .forEach(error ->
                        err().println("in the earlier state: " + error.address().describe() + ": " + error.message()));
        ProblemPrinter errors = new ProblemPrinter(
                later,
                comparisons.stream()
                        .flatMap(comparison -> comparison.errors().stream())
                        .distinct()
                        .toList());
        errors.print(err());
        return errors.exitCode();
    }

    private List<GridChoice> choices(Project project) {
        List<GridChoice> others = choice().onEveryGrid(project).stream()
                .filter(choice -> !earlierGrid.get().equals(Optional.of(choice.grid())))
                .toList();
        return choice().grid().isEmpty() && !others.isEmpty() ? others : List.of(choice());
    }

    private static <T> T result(CompletableFuture<T> task) {
        try {
            return task.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }
}
