package org.gridloom.app.operations;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;

/** Runs in words, the same in the window and on the command line. Times are this machine's. */
public final class RunTexts {
    private RunTexts() {}

    public static String line(RunSummary run) {
        return String.join("  ", run.id(), title(run), Words.of(run.state()), when(run))
                .strip();
    }

    public static String title(RunSummary run) {
        return (run.kind() == Address.Kind.WORKFLOW ? "" : Words.of(run.kind()) + " ")
                + run.name()
                + run.due().map(due -> " for " + time(due)).orElse("");
    }

    /** Its start and, for a workflow that has begun, how long it has taken. */
    public static String when(RunSummary run) {
        return run.kind() == Address.Kind.WORKFLOW && run.state() == RunState.WAITING
                ? ""
                : run.start()
                        .map(start -> time(start)
                                + (run.kind() == Address.Kind.WORKFLOW ? ", " + duration(run.start(), run.end()) : ""))
                        .orElse("");
    }

    public static String duration(Optional<Instant> start, Optional<Instant> end) {
        long seconds = start.map(from -> Math.max(
                        0, Duration.between(from, end.orElseGet(Instant::now)).toSeconds()))
                .orElse(0L);
        return seconds < 60
                ? seconds + " s"
                : seconds < 3600
                        ? seconds / 60 + " min " + seconds % 60 + " s"
                        : seconds / 3600 + " h " + seconds / 60 % 60 + " min";
    }

    private static String time(Instant time) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(time.atZone(ZoneId.systemDefault()));
    }
}
