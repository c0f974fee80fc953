package org.gridloom.app.cli;

import java.io.PrintWriter;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gridloom.app.operations.Run;
import org.gridloom.app.operations.RunTexts;
import org.gridloom.app.operations.Waits;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.exporters.api.RunState;
import org.gridloom.exporters.api.RunStatus;
import org.gridloom.exporters.api.RunSummary;
import org.gridloom.exporters.api.StepRun;
import org.gridloom.model.design.Words;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.Locator;

/** Prints a run as it goes, and where and why it failed. */
record RunPrinter(PrintWriter out, PrintWriter err, Locator locator) {
    RunStatus follow(Run run, ResolvedProject design) throws InterruptedException {
        Map<String, RunState> told = new HashMap<>();
        RunStatus last = run.follow(status -> {
            status.steps().forEach((step, state) -> tell(told, step.name() + "/" + step.step(), state));
            for (RunSummary part : status.parts().stream()
                    .sorted(Comparator.comparing(listed -> listed.due().orElse(Instant.EPOCH)))
                    .toList()) {
                if (tell(told, RunTexts.title(part), part.state())
                        && part.state() == RunState.WAITING
                        && !part.missing().isEmpty()) {
                    new Waits(design, run.cluster())
                            .explain(part)
                            .forEach(line -> ProjectCommand.say(out, "    " + line));
                }
            }
        });
        failures(run.cluster(), last);
        return last;
    }

    void status(Run run, ResolvedProject design) {
        RunStatus status = run.cluster().status(run.id());
        Waits waits = new Waits(design, run.cluster());
        out.println(RunTexts.line(status.run()));
        waits.explain(status.run()).stream()
                .filter(any -> status.run().due().isPresent())
                .forEach(line -> out.println("  " + line));
        status.timeline()
                .forEach(step ->
                        out.println("  ".repeat(step.depth() + 1) + step.step().step() + "  " + Words.of(step.state())
                                + "  " + RunTexts.duration(step.start(), step.end())));
        for (RunSummary part : status.parts()) {
            out.println("  " + RunTexts.line(part));
            waits.explain(part).stream()
                    .filter(any -> part.due().isPresent())
                    .forEach(line -> out.println("    " + line));
        }
        out.flush();
        failures(run.cluster(), status);
    }

    private boolean tell(Map<String, RunState> told, String what, RunState state) {
        boolean isNew = told.put(what, state) != state;
        if (isNew) {
            ProjectCommand.say(out, "  " + what + ": " + Words.of(state));
        }
        return isNew;
    }

    /** Of a schedule, those of its latest run that failed. */
    private void failures(Cluster cluster, RunStatus status) {
        List<StepRun> failures = status.failures();
        failures.forEach(step -> ProjectCommand.say(
                err, locator.locate(step.step()).text() + ": " + step.step().describe() + ": " + step.error()));
        failures.stream()
                .findFirst()
                .ifPresent(first ->
                        ProjectCommand.say(err, cluster.details(first).indent(2).stripTrailing()));
        status.parts().stream()
                .filter(part -> part.state() == RunState.FAILED)
                .findFirst()
                .ifPresent(part -> failures(cluster, cluster.status(part.id())));
    }
}
