package org.gridloom.exporters.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.testing.Designs;

/** Large designs, of about a given number of steps. */
enum Shape {
    LAYERS,
    CHAIN,
    FAN,
    /** Scheduled workflows of ten steps each. */
    SMALL_WORKFLOWS,
    /** Children within children, as deep as is allowed. */
    NESTED,
    /** A row of decisions whose branches merge again. */
    DECISIONS,
    /** A chain in which each job has a failure handler of its own. */
    OWN_HANDLERS,
    /** A fan whose jobs share one failure handler. */
    SHARED_HANDLER;

    private static final int WIDTH = 50;

    /** Kite and CDF jobs are linked by their views alone, and job files know only dependencies. */
    boolean suits(Format format) {
        return compareTo(DECISIONS) < 0
                || !Set.of(Format.AZKABAN, Format.KITE, Format.CDF).contains(format);
    }

    Project design(Format format, int size) {
        List<Workflow> workflows = new ArrayList<>();
        List<View> views = new ArrayList<>();
        int count = this == SMALL_WORKFLOWS ? size / 10 : this == NESTED ? Limits.NESTING : 1;
        for (int number = 0; number < count; number++) {
            int first = number * (size / count);
            // One step of each is its child.
            List<Step> steps = new ArrayList<>(IntStream.range(0, size / count - (this == NESTED ? 1 : 0))
                    .mapToObj(index -> step(format, first, index, size / count, views))
                    .toList());
            if (this == NESTED && number + 1 < count) {
                steps.add(Step.of("c" + number % 2, Action.Child.of("w" + (number + 1))));
            }
            workflows.add(Workflow.named("w" + number)
                    .withSteps(ByName.of(steps))
                    .withTemplate(this == NESTED && number > 0));
        }
        return Project.named("large")
                .withWorkflows(ByName.of(workflows))
                .withViews(ByName.of(views))
                .withSchedules(ByName.of(workflows.stream()
                        .filter(workflow -> !workflow.template())
                        .map(workflow -> Schedule.of("daily-" + workflow.name(), workflow.name())
                                .withCron("0 2 * * *")
                                .withStart("2027-01-01"))
                        .toList()));
    }

    private Step step(Format format, int first, int index, int size, List<View> views) {
        String name = "s" + (first + index);
        List<Link> links = links(index, size, other -> "s" + (first + other));
        if (format == Format.KITE || format == Format.CDF) {
            views.add(view(format, "of_" + name));
            return Step.of(name, job(format))
                    .withReads(links.stream()
                            .distinct()
                            .map(link -> ViewUse.current("of_" + link.from()))
                            .toList())
                    .withWrites(List.of(ViewUse.current("of_" + name)));
        }
        Action action = this == DECISIONS && index % 4 == 0
                ? new Action.Decision(List.of(new Action.Decision.Case("yes", "1 == 1")))
                : Designs.command("echo " + name);
        return Step.of(name, action).withLinks(links);
    }

    private List<Link> links(int index, int size, IntFunction<String> name) {
        IntFunction<Link> after = other -> Link.after(name.apply(other));
        return index == 0
                ? List.of()
                : switch (this) {
                    case LAYERS ->
                        index < WIDTH
                                ? List.of()
                                : List.of(
                                        after.apply(index - WIDTH),
                                        after.apply((index / WIDTH - 1) * WIDTH
                                                + (index * 7 + index / WIDTH * 3 + 1) % WIDTH));
                    case CHAIN, SMALL_WORKFLOWS, NESTED -> List.of(after.apply(index - 1));
                    case FAN ->
                        index < size - 1
                                ? List.of(after.apply(0))
                                : IntStream.range(1, index).mapToObj(after).toList();
                    case DECISIONS ->
                        switch (index % 4) {
                            case 0 -> List.of(after.apply(index - 1));
                            case 1 -> List.of(Link.onCase(name.apply(index - 1), "yes"));
                            case 2 -> List.of(Link.onCase(name.apply(index - 2), Action.Decision.OTHERWISE));
                            default -> List.of(after.apply(index - 2), after.apply(index - 1));
                        };
                    case OWN_HANDLERS ->
                        List.of(
                                index % 2 == 0
                                        ? after.apply(index - 2)
                                        : Link.of(name.apply(index - 1), Link.Kind.FAILURE));
                    case SHARED_HANDLER ->
                        index < size - 1
                                ? List.of(after.apply(0))
                                : IntStream.range(0, index)
                                        .mapToObj(other -> Link.of(name.apply(other), Link.Kind.FAILURE))
                                        .toList();
                };
    }

    private static Job job(Format format) {
        return format == Format.CDF
                ? Job.ofType("cdf").withField("sql", new FieldValue.Text("select 1"))
                : Job.ofType("kite-job")
                        .withField("class", new FieldValue.Text("shop.Job"))
                        .withField("jar", new FieldValue.Text("app.jar"));
    }

    private static View view(Format format, String name) {
        return format == Format.CDF
                ? View.named(name).withStorage(View.Storage.HIVE).withLocation("shop." + name)
                : View.named(name)
                        .withStorage(View.Storage.KITE)
                        .withLocation("view:hive:shop/" + name + "?day=${run:date:dd}")
                        .withRecordClass("shop.Sale");
    }
}
