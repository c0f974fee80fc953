package org.gridloom.exporters.spark;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.FileUtils;
import org.apache.spark.launcher.SparkAppHandle;
import org.apache.spark.launcher.SparkLauncher;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Failure;

/** One run of spark-submit. Spark reports a job that throws as finished, so only the process's exit gives the last state. */
@SuppressWarnings("FutureReturnValueIgnored") // The callbacks have no result, and await() tells when they are done.
public final class SparkRun {
    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final int LOST = -1;

    private final String mark = "gridloom-" + UUID.randomUUID();
    private final Logger output = Logger.getLogger(mark);
    private final Thread stopAtExit = new Thread(this::stop, "stop Spark");
    private final CompletableFuture<Optional<ProcessHandle>> process = new CompletableFuture<>();
    private final CompletableFuture<Void> applicationOver = new CompletableFuture<>();
    private final CompletableFuture<Integer> exit = new CompletableFuture<>();
    private final CountDownLatch over = new CountDownLatch(1);
    private final List<String> secrets;
    private final Consumer<State> states;
    private final Consumer<String> log;
    private volatile Optional<SparkAppHandle> handle = Optional.empty();
    private volatile boolean isStopping;
    private volatile State state = State.STARTING;

    public enum State {
        STARTING,
        SUBMITTED,
        RUNNING,
        SUCCEEDED,
        FAILED,
        STOPPED;

        public boolean isOver() {
            return this == SUCCEEDED || this == FAILED || this == STOPPED;
        }
    }

    private SparkRun(SparkCommand command, Consumer<State> states, Consumer<String> log) {
        this.secrets = List.copyOf(command.secrets());
        this.states = states;
        this.log = log;
    }

    /** The listeners are called on other threads, and must not call {@link #stop}. */
    public static SparkRun start(Path sparkHome, SparkCommand command, Consumer<State> states, Consumer<String> log) {
        SparkRun run = new SparkRun(command, states, log);
        try {
            run.launch(sparkHome, command, Scratch.create());
        } catch (IOException failed) {
            throw Failure.of("cannot start Spark", failed);
        } catch (IllegalArgumentException refused) {
            throw new Failure("Spark refuses the job's options: " + run.hide(String.valueOf(refused.getMessage())));
        }
        return run;
    }

    /** Returns the last state, after the listeners have heard everything. */
    public State await() throws InterruptedException {
        over.await();
        return state;
    }

    /** Returns once the process has ended. Spark is asked first, since only it can end an application on a cluster. */
    public void stop() {
        isStopping = true;
        if (!exit.isDone() && askToStop()) {
            waitBriefly(CompletableFuture.anyOf(applicationOver, exit));
        }
        waitBriefly(process);
        process.getNow(Optional.empty()).ifPresent(ProcessHandle::destroy);
        waitBriefly(exit);
        process.getNow(Optional.empty()).ifPresent(ProcessHandle::destroyForcibly);
        waitBriefly(exit);
        exit.thenAccept(this::finish);
    }

    private void launch(Path sparkHome, SparkCommand command, Scratch scratch) throws IOException {
        // A filter, because handlers are removed as soon as the JVM begins to shut down.
        output.setLevel(Level.INFO);
        output.setFilter(line -> {
            hear(line.getMessage());
            return false;
        });
        try {
            SparkLauncher launcher = launcher(sparkHome, command, scratch);
            states.accept(State.STARTING);
            handle = Optional.of(launcher.startApplication(new Reports()));
        } catch (IOException | RuntimeException failed) {
            scratch.discard();
            throw failed;
        }
        Runtime.getRuntime().addShutdownHook(stopAtExit);
        exit.thenAccept(this::finish);
    }

    private SparkLauncher launcher(Path sparkHome, SparkCommand command, Scratch scratch) throws IOException {
        for (Map.Entry<String, FileContent> file : command.files().entrySet()) {
            Path copy = scratch.work().resolve(file.getKey());
            try (InputStream in = file.getValue().open()) {
                FileUtils.copyToFile(in, copy.toFile());
            }
            if (file.getValue() instanceof FileContent.OnDisk original && Files.isExecutable(original.path())) {
                Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(original.path()));
            }
        }
        Scratch.installScript("relay.sh", scratch.folder().resolve("bin/spark-submit"));
        Map<String, String> environment = new HashMap<>(command.environment());
        environment.put("GRIDLOOM_SPARK_HOME", sparkHome.toAbsolutePath().toString());
        environment.put("GRIDLOOM_MARK", mark);
        environment.put("SPARK_LOCAL_DIRS", scratch.temporary().toString());
        SparkLauncher launcher = new SparkLauncher(environment)
                .setSparkHome(scratch.folder().toString())
                .directory(scratch.work().toFile())
                .redirectToLog(mark)
                .setAppResource(command.application())
                .addAppArgs(command.arguments().toArray(String[]::new));
        for (SparkCommand.Option option : command.options()) {
            if (option.value().isEmpty()) {
                launcher.addSparkArg(option.name());
            } else {
                launcher.addSparkArg(option.name(), option.value());
            }
        }
        return launcher;
    }

    private void hear(String line) {
        int marked = line.indexOf(mark);
        // The job's last line may lack its end, and then runs into the relay's.
        String text = marked < 0 ? line : line.substring(0, marked);
        if (marked != 0) {
            log.accept(hide(text));
        }
        String[] words = line.substring(text.length()).split(" ", -1);
        if (words.length == 3 && words[1].equals("started")) {
            Optional<ProcessHandle> started = ProcessHandle.of(Long.parseLong(words[2]));
            process.complete(started);
            // Someone may kill the relay too, which then cannot tell.
            started.ifPresent(job -> job.onExit().thenRun(() -> exit.completeOnTimeout(LOST, 1, TimeUnit.MINUTES)));
        } else if (words.length == 3 && words[1].equals("exited")) {
            exit.complete(Integer.parseInt(words[2]));
        }
    }

    private String hide(String text) {
        return Causes.hiding(text, secrets);
    }

    private boolean askToStop() {
        try {
            handle.ifPresent(SparkAppHandle::stop);
            return true;
        } catch (RuntimeException notConnected) {
            return false;
        }
    }

    private static void waitBriefly(CompletableFuture<?> event) {
        event.copy()
                .completeOnTimeout(null, GRACE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    private void finish(int code) {
        process.complete(Optional.empty());
        try {
            enter(isStopping ? State.STOPPED : code == 0 ? State.SUCCEEDED : State.FAILED);
            Runtime.getRuntime().removeShutdownHook(stopAtExit);
        } catch (IllegalStateException shuttingDown) {
            // The hook is what stopped it.
        } finally {
            over.countDown();
        }
    }

    private synchronized void enter(State next) {
        if (!state.isOver() && state != next) {
            state = next;
            states.accept(next);
        }
    }

    private final class Reports implements SparkAppHandle.Listener {
        @Override
        public void stateChanged(SparkAppHandle application) {
            SparkAppHandle.State reported = application.getState();
            if (reported == SparkAppHandle.State.SUBMITTED) {
                enter(State.SUBMITTED);
            } else if (reported == SparkAppHandle.State.RUNNING) {
                enter(State.RUNNING);
            } else if (reported.isFinal()) {
                applicationOver.complete(null);
            }
            // Without bash, not even the relay starts.
            if (reported == SparkAppHandle.State.FAILED && !process.isDone()) {
                exit.complete(LOST);
            }
        }

        @Override
        public void infoChanged(SparkAppHandle application) {
            // Spark's log names the application's id.
        }
    }
}
