package org.gridloom.model.resolve;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.gridloom.model.check.OverlayChecks;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/**
 * A workflow that runs by itself, under its own name or a copy's.
 *
 * @param copy the copy that makes it, if one does
 * @param overridePrefix how the paths of that copy's overrides start for this workflow
 */
public record Root(String name, Workflow workflow, Optional<Copy> copy, String overridePrefix) {
    /** Those with a schedule, those that no other one runs and that are no templates, and those that copies make. */
    public static List<Root> allOf(Project project, Definitions definitions, Problems problems) {
        Set<String> children = new HashSet<>();
        project.workflows().forEach(workflow -> children.addAll(workflow.childWorkflows()));
        Set<String> scheduled =
                project.schedules().stream().map(Schedule::workflow).collect(toSet());
        Map<String, Root> roots = new LinkedHashMap<>();
        project.workflows().stream()
                .filter(workflow -> scheduled.contains(workflow.name())
                        || !(workflow.template() || children.contains(workflow.name())))
                .forEach(workflow ->
                        roots.put(workflow.name(), new Root(workflow.name(), workflow, Optional.empty(), "")));
        for (Copy copy : project.copies()) {
            Address address = Address.of(Address.Kind.COPY, copy.name());
            if (roots.size() > Limits.STEPS) {
                problems.error(address, "copies make more than " + Limits.STEPS + " workflows", "split the project");
                return List.of();
            }
            String original = original(copy, definitions, problems);
            List<Root> made = project.workflows()
                    .find(original)
                    .map(workflow -> List.of(new Root(copy.name(), workflow, Optional.of(copy), "")))
                    .orElseGet(() -> project.workflows().stream()
                            .filter(workflow ->
                                    workflow.name().startsWith(original + "/") && !children.contains(workflow.name()))
                            .map(workflow -> {
                                String inner = workflow.name().substring(original.length() + 1);
                                return new Root(copy.name() + "/" + inner, workflow, Optional.of(copy), inner + "/");
                            })
                            .toList());
            if (made.isEmpty() && (copy.of().isEmpty() || !original.isEmpty())) {
                problems.unknown(
                        address.at("of"),
                        "workflow or namespace",
                        original,
                        project.workflows().names());
            }
            made.stream()
                    .filter(root -> roots.putIfAbsent(root.name(), root) != null)
                    .forEach(root -> problems.error(
                            address, "there is another workflow named '" + root.name() + "'", "rename the copy"));
            OverlayChecks.checkCopy(
                    project,
                    copy,
                    made.stream().collect(Collectors.toMap(Root::overridePrefix, Root::workflow)),
                    problems);
        }
        return List.copyOf(roots.values());
    }

    static String original(Copy copy, Definitions definitions, Problems problems) {
        return new Values(definitions, problems)
                .text(copy.of(), Address.of(Address.Kind.COPY, copy.name()).at("of"));
    }
}
