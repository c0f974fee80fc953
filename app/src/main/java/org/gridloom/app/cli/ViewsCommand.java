package org.gridloom.app.cli;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Clusters;
import org.gridloom.app.operations.ViewsOnGrid;
import org.gridloom.exporters.api.views.ViewState;
import org.gridloom.model.data.HiveDdl;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

final class ViewsCommand extends GridCommand {
    private final Supplier<LocalDateTime> date = businessDate();
    private final Supplier<Optional<String>> view =
            option("--view", "VIEW", "One view, or several with commas between them. All, by default.");
    private final BooleanSupplier ddl = flag("--ddl", "Prints their Hive DDL, and contacts nothing.");
    private final BooleanSupplier invalidates = flag("--invalidate", "Marks the named views as stale.");
    private final BooleanSupplier materializes =
            flag("--materialize", "Runs what is stale or missing, upstream first.");
    private final BooleanSupplier saidYes = flag("--yes", "Confirms the change, as a protected grid needs.");

    ViewsCommand() {
        super("Shows each view's location for a date and, on a grid, its state.");
    }

    @Override
    int run() throws InterruptedException {
        if (invalidates.getAsBoolean() && view.get().isEmpty()) {
            throw wrongUsage("--invalidate needs --view");
        }
        return invalidates.getAsBoolean()
                        || materializes.getAsBoolean()
                        || !(choice().grid().isEmpty() || ddl.getAsBoolean())
                ? super.run()
                : run(open(), new Clusters());
    }

    @Override
    int run(ProjectFolder folder, Clusters clusters) throws InterruptedException {
        ViewsOnGrid views = new ViewsOnGrid(folder.project(), choice(), clusters);
        LocalDateTime at = date.get();
        List<String> named = Words.list(view.get().orElse(""));
        if (!views.errors().isEmpty()) {
            new ProblemPrinter(folder, views.errors()).print(err());
            return 1;
        }
        if (ddl.getAsBoolean()) {
            return printDdl(
                    folder,
                    views.ids(named).stream()
                            .map(views.design().views()::get)
                            .filter(own ->
                                    !named.isEmpty() || !own.settings().fields().isEmpty())
                            .toList(),
                    at);
        }
        if (choice().grid().isEmpty()) {
            views.ids(named)
                    .forEach(id -> out().println(id + "  "
                            + views.design().views().get(id).locationAt(at) + "  "
                            + views.writer(id).map(root -> "written by " + root).orElse("delivered from outside")));
            return 0;
        }
        if (invalidates.getAsBoolean()) {
            Terminal.confirm(views.design().grid(), false, saidYes.getAsBoolean());
            named.forEach(id -> views.invalidate(id, at, progress()));
        }
        boolean succeeded = !materializes.getAsBoolean() || materialize(folder, views, named, at);
        List<ViewState> states = views.states(named, at, progress());
        states.forEach(state -> out().println(state.view() + "  " + state.path() + "  " + state.text()));
        boolean isLacking = states.stream()
                .anyMatch(state -> views.writer(state.view()).isPresent()
                        && (state.kind() == ViewState.Kind.STALE || state.kind() == ViewState.Kind.NODATA));
        return succeeded && !(materializes.getAsBoolean() && isLacking) ? 0 : 1;
    }

    private boolean materialize(ProjectFolder folder, ViewsOnGrid views, List<String> named, LocalDateTime at)
            throws InterruptedException {
        List<ViewState> plan = views.plan(named, at, progress());
        if (!plan.isEmpty() && views.design().grid().access().isProtected()) {
            plan.forEach(instance -> say(out(), "Computes " + instance.path()));
            Terminal.confirm(views.design().grid(), false, saidYes.getAsBoolean());
        }
        return views.materialize(named, at, progress(), (instance, run) -> {
            say(
                    out(),
                    "Computing " + instance.view() + " for " + BusinessDate.text(instance.date()) + " as " + run.id());
            return printer(folder).follow(run, views.design());
        });
    }

    private int printDdl(ProjectFolder folder, List<ResolvedView> views, LocalDateTime at) {
        Problems problems = new Problems();
        List<String> statements = views.stream()
                .flatMap(own -> HiveDdl.of(own, at, problems).stream())
                .toList();
        new ProblemPrinter(folder, problems.list()).print(err());
        statements.stream().filter(any -> !problems.hasErrors()).forEach(statement -> out().println(statement + ";\n"));
        return problems.hasErrors() ? 1 : 0;
    }
}
