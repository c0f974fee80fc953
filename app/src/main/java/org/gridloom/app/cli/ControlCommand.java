package org.gridloom.app.cli;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.model.design.Words;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;

final class ControlCommand extends GridCommand {
    private final Supplier<Optional<String>> run = word("RUN", true, "The id of a run, a schedule or a bundle.");
    private final BooleanSupplier saidYes = flag("--yes", "Confirms the change, as a protected grid needs.");
    private final Cluster.Control control;

    ControlCommand(Cluster.Control control) {
        super(Words.label(Words.of(control)) + "s a run, a schedule or a bundle.");
        this.control = control;
    }

    @Override
    int run(ProjectFolder folder, Clusters clusters) {
        ResolvedProject design = design(folder);
        Terminal.confirm(design.grid(), false, saidYes.getAsBoolean());
        Cluster cluster = clusters.connect(design, progress());
        cluster.control(run.get().orElseThrow(), control);
        out().println(RunTexts.line(cluster.status(run.get().orElseThrow()).run()));
        return 0;
    }
}
