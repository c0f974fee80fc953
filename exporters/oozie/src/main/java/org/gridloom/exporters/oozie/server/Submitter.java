package org.gridloom.exporters.oozie.server;

import java.time.Duration;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.oozie.client.OozieClientException;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.problem.Failure;

/** Starts an upload exactly once, or not at all. Oozie has no key against repeats, so after a lost reply it finds out what happened. */
record Submitter(GridConnection connection, Uploads uploads) {
    private static final int LOOKS = 3;
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** Has Oozie read the application, and start nothing. An upload that fails this is removed. */
    void dryRun(String appRoot, Properties properties, Collection<String> secrets) {
        try {
            hiding(
                    secrets,
                    () -> connection.oozie(
                            "Oozie's dry run failed, so nothing was started", oozie -> oozie.dryrun(properties)));
        } catch (Failure refused) {
            uploads.discard(appRoot);
            throw refused;
        }
    }

    /** The search finds the job if there is one. */
    String start(String appRoot, Properties properties, Collection<String> secrets, Supplier<Optional<String>> search) {
        try {
            return hiding(
                    secrets, () -> connection.oozie("Oozie did not confirm the start", oozie -> oozie.run(properties)));
        } catch (Failure unconfirmed) {
            Optional<String> found;
            try {
                found = settle(appRoot, search, isRefusal(unconfirmed) ? 1 : LOOKS);
            } catch (Failure unknown) {
                throw new Failure(
                        unconfirmed.getMessage()
                                + "; it may have started, so look among the runs before you submit again ("
                                + unknown.getMessage() + ")",
                        unconfirmed);
            }
            return found.orElseThrow(
                    () -> new Failure(unconfirmed.getMessage() + "; nothing was started", unconfirmed));
        }
    }

    static <T> T hiding(Collection<String> secrets, Supplier<T> call) {
        try {
            return call.get();
        } catch (Failure failed) {
            throw new Failure(Causes.hiding(failed.getMessage(), secrets), failed);
        }
    }

    /** A request that is still on its way can start nothing once its folder is gone. */
    private Optional<String> settle(String appRoot, Supplier<Optional<String>> search, int looks) {
        Optional<String> found = search.get();
        for (int look = 1; look < looks && found.isEmpty(); look++) {
            LockSupport.parkNanos(PAUSE.toNanos());
            found = search.get();
        }
        if (found.isPresent()) {
            return found;
        }
        uploads.setHidden(appRoot, true);
        LockSupport.parkNanos(looks > 1 ? PAUSE.toNanos() : 0);
        boolean isGone = false;
        try {
            found = search.get();
            isGone = found.isEmpty();
        } finally {
            if (isGone) {
                uploads.discardHidden(appRoot);
            } else {
                uploads.setHidden(appRoot, false);
            }
        }
        return found;
    }

    /** Whether Oozie itself answered, with one of its error codes. */
    private static boolean isRefusal(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof OozieClientException refusal
                        && refusal.getErrorCode().matches("E\\d{4}"));
    }
}
