package org.gridloom.exporters.api.rehearsal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gridloom.model.design.Bundle;
import org.gridloom.model.design.BundleMember;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;

/**
 * One way in which a workflow comes to run. What does not apply is empty.
 *
 * @param workflow its id; empty if a schedule runs one that lies on the cluster
 * @param member the schedule's name in the bundle
 * @param file the imported properties that start it
 * @param parameters what the schedule and the bundle give it, as written
 */
public record Start(
        String workflow, String schedule, String bundle, String member, String file, Map<String, String> parameters) {
    /** Each schedule by itself and in each bundle, and then each workflow that can run by itself. */
    public static List<Start> allOf(ResolvedProject design) {
        Map<String, Start> scheduled = new LinkedHashMap<>();
        design.schedules()
                .forEach(own ->
                        scheduled.put(own.name(), new Start(own.workflow(), own.name(), "", "", "", own.parameters())));
        design.imported()
                .schedules()
                .forEach(own ->
                        scheduled.put(own.name(), new Start(own.workflow(), own.name(), "", "", "", own.parameters())));
        scheduled.replaceAll((name, start) -> design.workflows().containsKey(start.workflow)
                ? start
                : new Start("", name, "", "", "", start.parameters));
        List<Start> all = new ArrayList<>(scheduled.values());
        for (Bundle bundle : design.bundles()) {
            for (BundleMember member : bundle.members()) {
                Start own = scheduled.get(member.schedule());
                if (own != null) {
                    all.add(new Start(
                            own.workflow,
                            own.schedule,
                            bundle.name(),
                            member.name(),
                            "",
                            Ordered.merged(own.parameters, member.parameters())));
                }
            }
        }
        Stream.concat(
                        design.roots().stream(),
                        design.workflows().values().stream()
                                .filter(ResolvedWorkflow::isImportedFromOozie)
                                .map(ResolvedWorkflow::id))
                .distinct()
                .forEach(id -> all.add(new Start(id, "", "", "", "", Map.of())));
        return all;
    }

    public Start from(String startFile) {
        return new Start(workflow, schedule, bundle, member, startFile, parameters);
    }

    public boolean isScheduled() {
        return !schedule.isEmpty();
    }

    /** Enough to tell it from most other starts of its workflow. */
    public String brief() {
        return Stream.of(member, file, schedule, workflow)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    public String describe() {
        return (isScheduled() ? "schedule " + (bundle.isEmpty() ? schedule : member) : "workflow " + workflow)
                + (bundle.isEmpty() ? "" : " in bundle " + bundle)
                + (file.isEmpty() ? "" : ", from " + RelativePath.fileName(file));
    }
}
