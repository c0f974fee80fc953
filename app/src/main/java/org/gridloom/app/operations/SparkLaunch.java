package org.gridloom.app.operations;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.spark.LaunchInputs;
import org.gridloom.exporters.spark.SparkCommand;
import org.gridloom.exporters.spark.SparkJob;
import org.gridloom.exporters.spark.SparkRun;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;

/** One run of one job on Spark, without a scheduler: checked first, then run. It ends with Gridloom at the latest. */
public final class SparkLaunch {
    private final Problems problems = new Problems();
    private final Grid grid;
    private final String job;
    private final Optional<SparkCommand> command;
    private Optional<SparkRun> started = Optional.empty();
    private boolean isStopped;

    /** The job is a step's name, or {@code workflow/step}; a name that fits none or several is a failure. */
    public SparkLaunch(Project project, GridChoice choice, String job, LaunchInputs inputs) {
        ResolvedProject design = Resolver.resolve(project, choice, problems);
        Optional<SparkJob> found = problems.hasErrors() ? Optional.empty() : Optional.of(SparkJob.find(design, job));
        this.grid = design.grid();
        this.job = found.map(SparkJob::name).orElse(job);
        this.command = found.map(chosen -> chosen.command(design, inputs, problems));
        if (!isLocal() && !Files.isExecutable(Path.of(grid.sparkHome(), "bin", "spark-submit"))) {
            problems.error(
                    Address.of(Address.Kind.GRID, grid.name()).at("spark-home"),
                    "there is no bin/spark-submit in " + grid.sparkHome(),
                    "name a Spark installation on this machine");
        }
    }

    public List<Problem> problems() {
        return problems.list();
    }

    public boolean hasErrors() {
        return problems.hasErrors();
    }

    public Grid grid() {
        return grid;
    }

    /** Whether it runs on this machine alone, and not on the grid. */
    private boolean isLocal() {
        return SparkJob.runsLocally(grid);
    }

    /** Such as "daily/sums on the local Spark". */
    public String title() {
        return job + " on " + (isLocal() ? "the local Spark" : "grid " + grid.name());
    }

    /**
     * Fetches Spark if it must, starts the job, and returns its last state. An interrupt stops it. The listeners are
     * called on other threads too, and must not call {@link #stop}.
     */
    public SparkRun.State run(Progress progress, Consumer<SparkRun.State> states, Consumer<String> log)
            throws InterruptedException {
        SparkCommand checked = command.filter(any -> !hasErrors()).orElseThrow();
        Path home = isLocal() ? Installation.spark().home(progress) : Path.of(grid.sparkHome());
        SparkRun run;
        synchronized (this) {
            if (isStopped) {
                states.accept(SparkRun.State.STOPPED);
                return SparkRun.State.STOPPED;
            }
            run = SparkRun.start(home, checked, states, log);
            started = Optional.of(run);
        }
        try {
            return run.await();
        } catch (InterruptedException cancelled) {
            run.stop();
            throw cancelled;
        }
    }

    /** Waits until the job has ended, which can take seconds. A job that has not started never will. */
    public void stop() {
        Optional<SparkRun> running;
        synchronized (this) {
            isStopped = true;
            running = started;
        }
        running.ifPresent(SparkRun::stop);
    }
}
