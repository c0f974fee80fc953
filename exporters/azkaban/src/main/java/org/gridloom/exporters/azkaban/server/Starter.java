package org.gridloom.exporters.azkaban.server;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.gridloom.model.design.Ordered;

/** Starts a flow at most once. Each request carries a mark, by which its run is found if the reply is lost. */
final class Starter {
    static final String REQUEST_ID = "gridloom.request.id";

    private static final int PAGE = 20;
    private static final long PAUSE_MILLIS = 500;

    private final Connection connection;
    private final Projects projects;
    private final Runs runs;
    private final Duration patience;

    private record Request(String project, String flow, String mark, long newestEarlierRun) {}

    Starter(Connection connection, Projects projects, Runs runs, Duration patience) {
        this.connection = connection;
        this.projects = projects;
        this.runs = runs;
        this.patience = patience;
    }

    long start(String project, String flow, RunOptions options) {
        String mark = UUID.randomUUID().toString();
        Map<String, String> fields = Ordered.merged(
                new OptionFields(projects).of(project, flow, options.withParameters(Map.of(REQUEST_ID, mark))),
                Map.of("ajax", "executeFlow", "project", project));
        long newest = projects.history(project, flow, 0, 1).stream()
                .mapToLong(PastRun::id)
                .max()
                .orElse(0);
        try {
            return connection
                    .send(Call.post("executor", fields))
                    .acceptedWith("execid")
                    .path("execid")
                    .asLong();
        } catch (CallFailed failed) {
            if (!failed.mayHaveActed()) {
                throw failed;
            }
            return recover(new Request(project, flow, mark, newest), failed.getMessage());
        }
    }

    /** Keeps looking for a while, since a slow server may not have recorded the run yet. */
    private long recover(Request request, String loss) {
        long begun = System.nanoTime();
        String finding;
        do {
            try {
                Optional<Long> found = find(request);
                if (found.isPresent()) {
                    return found.get();
                }
                finding = "No run has appeared, but one may yet start";
            } catch (CallFailed failed) {
                finding = "Whether the run started is unknown (" + failed.getMessage() + ")";
            }
        } while (System.nanoTime() - begun < patience.toNanos() && pause());
        throw CallFailed.outcomeUnknown(loss + ". " + finding + ". Before you try again, look in the flow's history "
                + "for a run with the parameter " + REQUEST_ID + "=" + request.mark());
    }

    private Optional<Long> find(Request request) {
        for (int skip = 0; ; skip += PAGE) {
            List<Long> newer = projects.history(request.project(), request.flow(), skip, PAGE).stream()
                    .map(PastRun::id)
                    .filter(id -> id > request.newestEarlierRun())
                    .toList();
            Optional<Long> marked = newer.stream()
                    .filter(id ->
                            request.mark().equals(runs.options(id).parameters().get(REQUEST_ID)))
                    .findFirst();
            if (marked.isPresent() || newer.size() < PAGE) {
                return marked;
            }
        }
    }

    /** False if the thread is interrupted. */
    private static boolean pause() {
        try {
            Thread.sleep(PAUSE_MILLIS);
            return true;
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
