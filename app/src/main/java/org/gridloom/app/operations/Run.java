package org.gridloom.app.operations;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.model.problem.Failure;

/** Something that has been started on a cluster. */
public record Run(Cluster cluster, String id) {
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration LONGEST_POLL = Duration.ofSeconds(10);
    private static final int MOST_MISSED_POLLS = 10;

    /** Reports each change until it is over. It asks less often while nothing changes, and a few lost replies in a row are no reason to give up. */
    public RunStatus follow(Consumer<RunStatus> listener) throws InterruptedException {
        Optional<RunStatus> last = Optional.empty();
        long pause = POLL.toMillis();
        for (int missed = 0; ; Thread.sleep(pause)) {
            try {
                RunStatus now = cluster.status(id);
                pause = last.equals(Optional.of(now))
                        ? Math.min(LONGEST_POLL.toMillis(), pause + pause / 10)
                        : POLL.toMillis();
                if (!last.equals(Optional.of(now))) {
                    listener.accept(now);
                }
                if (now.state().isOver()) {
                    return now;
                }
                last = Optional.of(now);
                missed = 0;
            } catch (Failure unanswered) {
                if (++missed > MOST_MISSED_POLLS || Thread.currentThread().isInterrupted()) {
                    throw unanswered;
                }
            }
        }
    }
}
