package org.gridloom.app.operations;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.api.Storage;
import org.gridloom.exporters.azkaban.server.AzkabanCluster;
import org.gridloom.exporters.azkaban.server.AzkabanServer;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.oozie.server.GridConnection;
import org.gridloom.exporters.oozie.server.GridStorage;
import org.gridloom.exporters.oozie.server.OozieCluster;
import org.gridloom.exporters.sandbox.Sandbox;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/** Connects to grids, each once. It starts the sandbox when that is first asked for, and stops it on closing. */
public final class Clusters implements AutoCloseable {
    private final Duration timeout;
    private final Map<Grid, GridConnection> connections = new ConcurrentHashMap<>();
    private final Map<GridConnection, Cluster> clusters = new ConcurrentHashMap<>();
    private final Map<Grid, AzkabanServer> logins = new ConcurrentHashMap<>();
    private volatile Function<String, Optional<String>> prompt = secret -> Optional.empty();
    private volatile Optional<Sandbox> sandbox = Optional.empty();

    public Clusters() {
        this(Duration.ofSeconds(60));
    }

    /** The timeout is that of each call. */
    public Clusters(Duration timeout) {
        this.timeout = timeout;
    }

    /** The function asks the user for a secret that the environment lacks. It is called on the thread that needs the secret. */
    public void askWith(Function<String, Optional<String>> asking) {
        prompt = asking;
    }

    public Optional<String> secret(String name) {
        return Secrets.fromEnvironment(name).or(() -> prompt.apply(name));
    }

    /** The design with its CDF apps as Spark jobs. Only the part that is to run has to be sound. */
    static ResolvedProject runnable(ResolvedProject whole, ResolvedProject running, Problems report) {
        CdfOnSpark.convert(running, report);
        return CdfOnSpark.convert(whole, new Problems());
    }

    /** What keeps the request from running on the design's grid, found without contacting that. */
    static void check(ResolvedProject design, ResolvedProject running, Request request, Problems report) {
        if (isAzkaban(design.grid())) {
            AzkabanCluster.check(design, request, report);
        } else {
            OozieCluster.check(design, request, report);
        }
        new SandboxJobs(running).check(report);
    }

    /** Gives the sandbox Spark if the design needs that. It takes seconds and a download, so it waits until then. */
    void equipFor(ResolvedProject running, Progress progress) {
        if (new SandboxJobs(running).needSpark()) {
            try {
                sandbox(progress).installSpark(Installation.spark().jars(progress), progress::report);
            } catch (IOException failed) {
                throw Failure.of("Spark could not be installed in the sandbox", failed);
            }
        }
    }

    public Cluster connect(ResolvedProject design, Progress progress) {
        return isAzkaban(design.grid())
                ? new AzkabanCluster(
                        () -> logins.computeIfAbsent(design.grid(), this::logIn),
                        runnable(design, design, new Problems()))
                : clusters.computeIfAbsent(connection(design.grid(), progress), OozieCluster::new);
    }

    public Storage storage(Grid grid, Progress progress) {
        return new GridStorage(connection(grid, progress));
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

    /** Does not wait for a sandbox that is still starting; that one ends with this process. */
    @Override
    public void close() {
        sandbox.ifPresent(Sandbox::close);
    }

    static boolean isAzkaban(Grid grid) {
        return !grid.isSandbox() && !grid.access().azkaban().isEmpty();
    }

    /** Each grid has a secret of its own, so that no server is sent another's password. */
    private AzkabanServer logIn(Grid grid) {
        String secret = grid.name().replaceAll("\\W", "_") + "_password";
        return AzkabanServer.logIn(
                grid,
                secret(secret)
                        .orElseThrow(() -> new Failure("grid " + grid.name()
                                + " needs a password; set the environment variable " + Secrets.variable(secret))),
                timeout);
    }

    public GridConnection connection(Grid grid, Progress progress) {
        Optional<Sandbox.Endpoints> local = Optional.of(grid)
                .filter(Grid::isSandbox)
                .map(any -> sandbox(progress).endpoints());
        return connections.computeIfAbsent(
                local.map(endpoints -> Grid.named(Grid.SANDBOX)
                                .with()
                                .oozie(endpoints.oozie())
                                .fileSystem(endpoints.fileSystem())
                                .resourceManager(endpoints.resourceManager())
                                .access(GridAccess.OPEN
                                        .with()
                                        .login(GridAccess.Login.KERBEROS)
                                        .hadoopConf(endpoints.hadoopConf())
                                        .principal(endpoints.principal())
                                        .keytab(endpoints.keytab())
                                        .build())
                                .build())
                        .orElse(grid),
                settings -> new GridConnection(settings, timeout));
    }
}
