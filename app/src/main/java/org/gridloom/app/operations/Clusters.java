package org.gridloom.app.operations;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.oozie.OozieCluster;
import org.gridloom.exporters.sandbox.Sandbox;
import org.gridloom.exporters.spark.LocalSpark;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/** Connects to grids. It starts the sandbox when that is first asked for, and stops it on closing. */
public final class Clusters implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private volatile Optional<Sandbox> sandbox = Optional.empty();

    public Cluster connect(Grid grid, Progress progress) {
        if (!grid.isSandbox()) {
            return new OozieCluster(grid, TIMEOUT);
        }
        Sandbox.Endpoints local = sandbox(progress).endpoints();
        return new OozieCluster(
                Grid.named(Grid.SANDBOX)
                        .with()
                        .oozie(local.oozie())
                        .fileSystem(local.fileSystem())
                        .resourceManager(local.resourceManager())
                        .build(),
                TIMEOUT);
    }

    public synchronized Sandbox sandbox(Progress progress) {
        if (sandbox.filter(running -> running.process().isAlive()).isEmpty()) {
            try {
                sandbox = Optional.of(Sandbox.start(Installation.sandboxLibraries(), progress::report));
            } catch (IOException failed) {
                throw Failure.of("the sandbox did not start", failed);
            }
        }
        return sandbox.orElseThrow();
    }

    /** Lets the sandbox run Spark actions. That takes seconds and a download, so it waits until a workflow needs it. */
    public void addSparkToSandbox(Progress progress) {
        // Fronts print each step of a start, and the download would repeat its one step hundreds of times.
        Path jars = LocalSpark.inUserCache().jars((doing, fraction) -> {
            if (fraction == 0) {
                progress.report(doing, fraction);
            }
        });
        try {
            sandbox(progress).installSpark(jars, progress::report);
        } catch (IOException failed) {
            throw Failure.of("Spark could not be installed in the sandbox", failed);
        }
    }

    /** Does not wait for a sandbox that is still starting; that one ends with this process. */
    @Override
    public void close() {
        sandbox.ifPresent(Sandbox::close);
    }
}
