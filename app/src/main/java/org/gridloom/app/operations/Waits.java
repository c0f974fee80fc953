package org.gridloom.app.operations;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.BusinessDate;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Says why a scheduled run is waiting: which paths are missing, and what should write them. */
public final class Waits {
    private static final int MOST_PATHS = 30;
    private static final int SCHEDULES_SEARCHED = 50;

    private final ResolvedProject design;
    private final Cluster cluster;
    private final List<RunSummary> scheduledRuns = new ArrayList<>();
    private boolean searched;

    public Waits(ResolvedProject design, Cluster cluster) {
        this.design = design;
        this.cluster = cluster;
    }

    public List<String> explain(RunSummary run) {
        if (run.missing().isEmpty()) {
            return run.state() == RunState.WAITING
                    ? List.of("It has its data, and waits for its time or its turn.")
                    : List.of();
        }
        Stream<String> more = run.missing().size() > MOST_PATHS
                ? Stream.of("... and " + (run.missing().size() - MOST_PATHS) + " more")
                : Stream.empty();
        return Stream.concat(
                        run.missing().stream().limit(MOST_PATHS).map(path -> path + " is missing" + cause(path)), more)
                .toList();
    }

    private String cause(String path) {
        Stream<View> views = Stream.concat(
                design.views().values().stream().map(ResolvedView::settings), design.imported().views().stream());
        return views.filter(view -> pattern(view).matcher(path).matches())
                .findFirst()
                .map(view -> "; view " + view.name() + " " + writer(view.name(), path))
                .orElse("");
    }

    private String writer(String view, String path) {
        for (String root : design.roots()) {
            for (ViewUse use : design.writtenBy(root)) {
                ResolvedView written = design.views().get(use.view());
                if (written.name().equals(view)) {
                    return "is written by workflow " + root + ", " + upstream(root, written.flags(use), path);
                }
            }
        }
        return design.imported().schedules().stream()
                .filter(schedule -> schedule.oozie().outputs().stream()
                        .anyMatch(event -> event.view().equals(view)))
                .findFirst()
                .map(schedule -> "is written by schedule " + schedule.name())
                .orElse("is delivered from outside");
    }

    private String upstream(String root, List<String> flags, String path) {
        List<ResolvedSchedule> schedules = design.schedules().stream()
                .filter(schedule -> schedule.workflow().equals(root))
                .toList();
        for (ResolvedSchedule schedule : schedules) {
            for (RunSummary run : scheduledRuns().stream()
                    .filter(scheduled -> scheduled.name().equals(schedule.name()))
                    .toList()) {
                LocalDateTime date = LocalDateTime.ofInstant(run.due().orElseThrow(), schedule.zone());
                if (flags.stream().anyMatch(flag -> path.endsWith(Placeholders.at(flag, date)))) {
                    return "whose run " + run.id() + " for " + BusinessDate.text(date) + " is " + Words.of(run.state());
                }
            }
        }
        return schedules.isEmpty() ? "which has no schedule" : "which has no recent run for that date";
    }

    private List<RunSummary> scheduledRuns() {
        if (!searched) {
            searched = true;
            cluster.history(design, false, 0, SCHEDULES_SEARCHED).stream()
                    .filter(run -> run.kind() == Address.Kind.SCHEDULE)
                    .forEach(schedule ->
                            scheduledRuns.addAll(cluster.status(schedule.id()).parts()));
        }
        return scheduledRuns;
    }

    private static Pattern pattern(View view) {
        String flag = view.doneFlag().equals(View.NO_FLAG)
                ? ""
                : "/" + (view.doneFlag().isEmpty() ? "_SUCCESS" : view.doneFlag());
        return Pattern.compile("(?:\\w+://[^/]*)?"
                + Placeholders.rewrite(
                        view.instanceLocation().replaceFirst("/+$", "") + flag,
                        piece -> piece instanceof Piece.Literal
                                ? Pattern.quote(piece.plain())
                                : piece instanceof RunDate date
                                        ? RunDate.FORMAT_FIELD
                                                .matcher(date.format())
                                                .replaceAll("\\\\d+")
                                        : ".*"));
    }
}
