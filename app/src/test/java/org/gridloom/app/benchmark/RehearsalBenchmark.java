package org.gridloom.app.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.app.operations.Comparison;
import org.gridloom.app.operations.Rehearsing;
import org.gridloom.exporters.api.diff.DiffText;
import org.gridloom.exporters.api.rehearsal.WhatIf;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.text.BusinessDate;

/** Times rehearsals and diffs, within this process and as commands. */
final class RehearsalBenchmark {
    private static final String DATE = "2027-01-31";

    private RehearsalBenchmark() {}

    static void run(Path work) throws Exception {
        Table.header(
                "Jobs",
                "Rehearse",
                "Diff of grids",
                "Diff of versions",
                "`rehearse`",
                "`diff` of grids",
                "`diff` of projects");
        for (int jobs : List.of(1_000, 10_000)) {
            Project project = onTwoGrids(BenchmarkProjects.layered(jobs, jobs == 1_000 ? 25 : 100), "batch");
            Project edited = onTwoGrids(project, "urgent");
            Path folder =
                    ProjectFolder.create(work.resolve("p" + jobs), project).path();
            Path other = ProjectFolder.create(work.resolve("q" + jobs), edited).path();
            Table.row(
                    jobs,
                    Stopwatch.median(attempt -> rehearse(project)),
                    Stopwatch.median(attempt -> diff(project, "dev", project, jobs)),
                    Stopwatch.median(attempt -> diff(project, "prod", edited, jobs)),
                    command("rehearse", folder, "--date", DATE),
                    command("diff", folder, "--against-grid", "dev"),
                    command("diff", folder, other));
        }
    }

    /** Every job's queue is a definition, so that each diff lists every job. */
    private static Project onTwoGrids(Project project, String queue) {
        return project.withGrids(ByName.of(List.of(Grid.named("dev"), Grid.named("prod"))))
                .withDefinitionSets(ByName.of(List.of(
                        new DefinitionSet("dev", "", Map.of("queue", "default")),
                        new DefinitionSet("prod", "", Map.of("queue", queue)))))
                .withPropertySets(project.propertySets()
                        .update(
                                "mr",
                                set -> set.withProperties(set.properties()
                                        .withHadoop(Map.of("mapreduce.job.queuename", "${def:queue}")))));
    }

    private static void rehearse(Project project) {
        Rehearsing rehearsing =
                new Rehearsing(project, GridChoice.of("prod"), Optional.of(Rehearsing.Target.OOZIE), Map.of());
        rehearsing
                .rehearse(rehearsing.starts().get(0), BusinessDate.parse(DATE).orElseThrow(), WhatIf.ALL_GOES_WELL)
                .text(false);
    }

    private static void diff(Project before, String grid, Project after, int jobs) {
        String text = DiffText.plain(Comparison.of(
                        new Comparison.Side("", before, GridChoice.of(grid)),
                        new Comparison.Side("", after, GridChoice.of("prod")))
                .diff());
        if (!text.contains("`queue` changed: " + jobs + " jobs")) {
            throw new IllegalStateException("the diff missed jobs");
        }
    }

    private static double command(Object... words) throws Exception {
        return Stopwatch.median(attempt -> Stopwatch.execute(
                Stream.of(Stream.of(Stopwatch.LAUNCHER), Stream.of(words), Stream.of("--grid", "prod"))
                        .flatMap(part -> part)
                        .toArray()));
    }
}
