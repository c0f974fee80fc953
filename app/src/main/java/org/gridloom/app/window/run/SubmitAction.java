package org.gridloom.app.window.run;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.app.operations.Submission;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.RunState;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.run.Slice;

/** Takes an order from the question through its check, its secrets and its plan to the runs panel. */
public final class SubmitAction {
    private final GridWork work;
    private final Workspace workspace;
    private final RunsPanel runs;
    private final Runnable showRuns;
    private boolean starting;

    public SubmitAction(GridWork work, RunsPanel runs, Runnable showRuns) {
        this.work = work;
        this.workspace = work.workspace();
        this.runs = runs;
        this.showRuns = showRuns;
        runs.onRerun(this::askToRerun);
    }

    /** The reach is that of the selected steps, if there are any. */
    public void ask(Slice.Reach reach) {
        if (workspace.roots().isEmpty() || starting) {
            workspace.notice().set(starting ? "The last submit is still under way." : "There is no workflow to run.");
            return;
        }
        SubmitForm form = new SubmitForm(workspace, reach);
        work.dialogs()
                .ask(
                        "Submit to " + workspace.choice().grid(),
                        form.node(),
                        form.valid(),
                        new Dialogs.Answer("Run", () -> {
                            if (form.order().orElseThrow() instanceof Request.Once once) {
                                workspace.date().set(once.businessDate());
                            }
                            check(form.order().orElseThrow(), form.parameters(), Map.of());
                        }));
    }

    private void askToRerun(String id) {
        work.dialogs()
                .ask(
                        "Rerun from the failure",
                        "Steps that succeeded are skipped, and Gridloom deletes nothing. Which files should it run?",
                        new Dialogs.Answer(
                                "As deployed", () -> check(new Request.Rerun(id, false), Map.of(), Map.of())),
                        new Dialogs.Answer(
                                "As the project is now", () -> check(new Request.Rerun(id, true), Map.of(), Map.of())));
    }

    private void check(Request.Order order, Map<String, String> parameters, Map<String, String> secrets) {
        Supplier<Project> project = workspace.snapshot();
        GridChoice choice = workspace.choice();
        work.start("Submitting", show -> {
            Submission submission = new Submission(project.get(), choice, order, parameters, secrets);
            show.accept(() -> {
                if (!submission.missingSecrets().isEmpty()) {
                    work.dialogs()
                            .askSecrets(
                                    submission.missingSecrets(),
                                    typed -> check(order, parameters, Ordered.merged(secrets, typed)),
                                    () -> {});
                } else if (submission.hasErrors()) {
                    work.dialogs()
                            .report(
                                    "Nothing was submitted",
                                    submission.problems().stream()
                                            .filter(Problem::isError)
                                            .toList());
                } else {
                    plan(submission, order instanceof Request.Scheduled || order instanceof Request.Backfill);
                }
            });
        });
    }

    private void plan(Submission submission, boolean previews) {
        showRuns.run();
        withProgress(submission, progress -> submission.plan(work.clusters(), progress), planned -> {
            runs.view().clear("Nothing was started.");
            work.confirm(
                    submission.design().grid(),
                    "Start " + submission.subject(),
                    planned.plan().changes(),
                    previews || planned.plan().needsConsent(),
                    "Start",
                    () -> withProgress(submission, planned::start, run -> {
                        runs.view().follow(run, submission.design(), last -> {
                            Platform.runLater(runs::reload);
                            return last.state() == RunState.SUCCEEDED
                                    ? submission.outputs(work.clusters()).stream()
                                            .map(Submission.Output::text)
                                            .collect(joining())
                                    : "";
                        });
                        runs.reload();
                    }));
        });
    }

    /** Its outcome is shown even after a cancel, since that may have come too late. */
    private <T> void withProgress(Submission submission, Function<Progress, T> step, Consumer<T> then) {
        AtomicReference<GridWork.Handle> handle = new AtomicReference<>();
        starting = true;
        runs.view().clear("");
        handle.set(work.start(
                show -> {
                    T result = step.apply((doing, fraction) -> show.accept(() -> runs.view()
                            .showProgress(doing, fraction, () -> handle.get().interrupt())));
                    show.accept(() -> {
                        starting = false;
                        then.accept(result);
                    });
                },
                message -> {
                    starting = false;
                    runs.view().showText(StringUtils.capitalize(submission.subject()) + " did not start", message);
                }));
    }
}
