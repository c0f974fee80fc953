package org.gridloom.exporters.oozie.server;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridloom.exporters.api.Plan;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.Storage;
import org.gridloom.exporters.oozie.ScheduleLaunch;
import org.gridloom.exporters.oozie.ScheduledPart;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Plans a backfill as a coordinator of its own, which waits for each date's data and goes on when Gridloom has ended. */
record BackfillPlans(SchedulePlans schedules, ScheduleLaunch launch, Storage storage) {
    private static final int MOST_RUNS = 10_000;
    private static final int SHOWN = 14;

    Plan plan(ResolvedProject design, Request.Backfill backfill) {
        List<LocalDateTime> dates =
                launch.businessDates().limit(MOST_RUNS + 1L).sorted().toList();
        if (dates.size() > MOST_RUNS) {
            throw new Failure("that range has more than " + MOST_RUNS + " runs; choose a shorter one");
        }
        ResolvedProject part = ScheduledPart.of(design, backfill.subject(), Optional.of(backfill));
        List<String> existing = part.roots().stream()
                .flatMap(root -> part.writtenBy(root).stream())
                .filter(use -> part.views().get(use.view()).storage() == View.Storage.FILES)
                .flatMap(use -> part.views().get(use.view()).locations(use).stream())
                // Only instances of these dates are theirs to delete.
                .filter(location -> Placeholders.parse(location).stream().anyMatch(RunDate.class::isInstance))
                .flatMap(location -> dates.stream().map(date -> Placeholders.at(location, date)))
                .distinct()
                .filter(path -> !Placeholders.mayHaveAny(path)
                        && storage.refusal(path).isEmpty()
                        && storage.list(path).isPresent())
                .toList();
        List<String> byItsSteps = dates.stream()
                .flatMap(date -> launch.deletedAt(date).stream())
                .distinct()
                .toList();
        List<String> changes = new ArrayList<>(List.of(Words.count(dates.size(), "run") + ", " + backfill.concurrency()
                + " at a time"
                + (launch.coordinators().size() > 1
                        ? " in each of " + launch.coordinators().size() + " coordinators"
                        : "")
                + ": " + Words.some(dates.stream().map(BusinessDate::text).toList(), SHOWN)));
        changes.add(
                backfill.clean() && !existing.isEmpty()
                        ? "Deletes first: " + Words.some(existing, SHOWN)
                        : "Gridloom deletes nothing.");
        changes.addAll(
                backfill.clean() || existing.isEmpty()
                        ? List.of()
                        : List.of("These exist, and its jobs write there again: " + Words.some(existing, SHOWN)));
        changes.addAll(
                byItsSteps.isEmpty() ? List.of() : List.of("Its own steps delete: " + Words.some(byItsSteps, SHOWN)));
        return new Plan(
                changes,
                backfill.clean() && !existing.isEmpty(),
                progress -> schedules.start(
                        launch.coordinators(),
                        () -> existing.stream().filter(any -> backfill.clean()).forEach(storage::delete),
                        progress));
    }
}
