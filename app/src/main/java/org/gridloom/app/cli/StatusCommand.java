package org.gridloom.app.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.Run;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;

final class StatusCommand extends GridCommand {
    private static final int PAGE = 25;

    private final Supplier<Optional<String>> run =
            word("RUN", false, "The id of a run, a schedule or a bundle. Without one, they are listed.");
    private final Supplier<Optional<String>> page = option("--page", "N", "Which " + PAGE + " to list, newest first.");
    private final BooleanSupplier all = flag("--all", "Lists everyone's, and not just this project's.");

    StatusCommand() {
        super("Shows a grid's runs, or the steps of one, why it failed, or what it waits for.");
    }

    @Override
    int run(ProjectFolder folder, Clusters clusters) {
        if (!page.get().orElse("1").matches("[1-9]\\d{0,3}")) {
            throw wrongUsage("a page is a number from 1");
        }
        ResolvedProject design = design(folder);
        Cluster cluster = clusters.connect(design, progress());
        run.get().ifPresentOrElse(id -> printer(folder).status(new Run(cluster, id), design), () -> {
            List<RunSummary> runs = cluster.history(
                    design, all.getAsBoolean(), (Integer.parseInt(page.get().orElse("1")) - 1) * PAGE, PAGE);
            runs.forEach(listed -> out().println(RunTexts.line(listed)));
            err().print(runs.isEmpty() ? "There are no runs.\n" : "");
        });
        return 0;
    }
}
