package org.gridloom.exporters.azkaban;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Interval;

/** Azkaban knows no datasets, so jobs wait for views and write their done flags. */
final class ViewJobs {
    private static final String PROXY_USER = "user.to.proxy";
    private static final Interval DEFAULT_TIMEOUT = new Interval(2, Interval.Unit.HOUR);
    private static final int POLL_MILLIS = 60_000;

    private ViewJobs() {}

    /** The root with a job before its first steps for each view that its schedule waits for. */
    static ResolvedWorkflow withWaits(ResolvedProject design, ResolvedWorkflow root) {
        Optional<ResolvedSchedule> schedule = design.schedules().stream()
                .filter(candidate -> candidate.workflow().equals(root.id()))
                .findFirst();
        if (schedule.isEmpty()) {
            return root;
        }
        Set<String> names =
                root.steps().stream().map(ResolvedStep::name).collect(Collectors.toCollection(HashSet::new));
        List<ResolvedStep> waits = new ArrayList<>();
        for (ViewUse use : design.awaitedBy(root.id())) {
            ResolvedView view = design.views().get(use.view());
            Map<String, String> properties = hadoopFs("-test -e", view.flags(use), root);
            properties.put(
                    Fields.RETRIES.property(),
                    Long.toString(
                            schedule.get().timeout().orElse(DEFAULT_TIMEOUT).roughMinutes()));
            properties.put(Fields.RETRY_PAUSE.property(), Integer.toString(POLL_MILLIS));
            String name = Names.unused("wait-for-" + view.name().replace('_', '-'), taken -> !names.add(taken));
            waits.add(ResolvedStep.of(
                    name, root.address(), ResolvedJob.of(CoreTypes.COMMAND, properties), List.of(), ""));
        }
        List<Link> links = waits.stream().map(wait -> Link.after(wait.name())).toList();
        return root.withSteps(Stream.concat(
                        waits.stream(),
                        root.steps().stream().map(step -> step.links().isEmpty() ? step.withLinks(links) : step))
                .toList());
    }

    static ResolvedJob marking(Work.MarkDone mark, ResolvedWorkflow workflow) {
        return ResolvedJob.of(CoreTypes.COMMAND, hadoopFs("-touchz", mark.flags(), workflow));
    }

    /** Runs as the same user as the workflow's own jobs. */
    private static Map<String, String> hadoopFs(String operation, List<String> paths, ResolvedWorkflow workflow) {
        Map<String, String> properties = new HashMap<>();
        Fields.COMMAND_LINES.write(
                new FieldValue.Items(paths.stream()
                        .map(path -> "hadoop fs " + operation + " " + CommandWords.quote(path))
                        .toList()),
                properties);
        workflow.steps().stream()
                .map(step -> step.work() instanceof ResolvedJob job
                        ? job.properties().get(PROXY_USER)
                        : null)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(user -> properties.put(PROXY_USER, user));
        return properties;
    }
}
