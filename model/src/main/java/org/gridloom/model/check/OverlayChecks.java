package org.gridloom.model.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Overlay;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Checks that overrides lead to steps, and suit them. */
public final class OverlayChecks {
    private OverlayChecks() {}

    /** Takes the copy's workflows by the start that their overrides' paths have. */
    public static void checkCopy(Project project, Copy copy, Map<String, Workflow> workflows, Problems problems) {
        Address address = Address.of(Address.Kind.COPY, copy.name());
        StructureChecks.refer(
                copy.definitionSet(),
                "",
                project.definitionSets(),
                "definition set",
                address.at("definition-set"),
                problems);
        if (!Stream.of(copy.name().split("/", -1)).allMatch(Names::isQualifiable)) {
            problems.error(address, "its name is not allowed", "use only letters, digits and -");
        }
        (workflows.isEmpty() ? Map.<String, Overlay>of() : copy.overrides()).forEach((path, overlay) -> {
            Optional<String> prefix =
                    workflows.keySet().stream().filter(path::startsWith).max(Comparator.comparingInt(String::length));
            check(
                    project,
                    prefix.map(workflows::get),
                    path.substring(prefix.orElse("").length()),
                    overlay,
                    address.at("overrides", path),
                    problems);
        });
    }

    static void check(
            Project project,
            Optional<Workflow> from,
            String path,
            Overlay overlay,
            Address address,
            Problems problems) {
        String[] parts = path.split("/", 2);
        Optional<Action> action =
                from.flatMap(workflow -> workflow.steps().find(parts[0])).map(Step::action);
        if (action.isEmpty() || (parts.length == 2 && !(action.get() instanceof Action.Child))) {
            problems.unknown(
                    address,
                    "step to override at",
                    path,
                    from.map(workflow -> workflow.steps().names()).orElse(List.of()));
        } else if (action.get() instanceof Action.Child child && parts.length == 2) {
            check(project, project.workflows().find(child.workflow()), parts[1], overlay, address, problems);
        } else {
            if (!(action.get() instanceof Job) && !overlay.job().equals(Overlay.NOTHING.job())) {
                problems.error(
                        address,
                        "'" + path + "' is not a job, so only 'after' and 'disabled' can be overridden",
                        "name a job inside it");
            }
            overlay.after()
                    .orElse(List.of())
                    .forEach(source ->
                            StructureChecks.refer(source, "", from.get().steps(), "step", address, problems));
            StructureChecks.referFrom(overlay.job(), address.name(), project, address, problems);
        }
    }
}
