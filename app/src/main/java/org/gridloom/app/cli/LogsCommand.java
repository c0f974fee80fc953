package org.gridloom.app.cli;

import java.util.Optional;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.ProjectFolder;

final class LogsCommand extends GridCommand {
    private final Supplier<Optional<String>> run = word("RUN", true, "The id of a run.");
    private final Supplier<Optional<String>> step =
            option("--step", "STEP", "Shows this step's own output and settings instead.");

    LogsCommand() {
        super("Shows the scheduler's log of a run.");
    }

    @Override
    int run(ProjectFolder folder, Clusters clusters) {
        Cluster cluster = clusters.connect(design(folder), progress());
        String id = run.get().orElseThrow();
        out().print(step.get()
                .map(name -> cluster.details(cluster.status(id).timeline().stream()
                        .filter(started -> ("/" + started.step().name() + "/"
                                        + started.step().step())
                                .endsWith("/" + name))
                        .reduce((earlier, later) -> later)
                        .orElseThrow(() -> new Failure("no step '" + name + "' has started in " + id))))
                .orElseGet(() -> cluster.log(id)));
        return 0;
    }
}
