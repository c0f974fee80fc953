package org.gridloom.model.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;

/** The YAML files of a design, by path, as they were last read or saved. */
record SavedTexts(Project project, Map<String, String> texts) {
    /** Those of an edited design, changed as little as can be. What could not be opened again is refused. */
    Map<String, String> after(Project next) {
        if (next.workflows().stream()
                        .mapToLong(workflow -> workflow.steps().size())
                        .sum()
                > Limits.STEPS) {
            throw new Failure("nothing was saved: there are more than " + Limits.STEPS + " steps; split the project");
        }
        Map<String, Part<?>> before = Part.allOf(project);
        Map<String, String> formerPaths = formerPaths(next);
        Map<String, String> result = new HashMap<>();
        Part.allOf(next).forEach((file, part) -> {
            String earlier = texts.get(formerPaths.getOrDefault(file, file));
            if (earlier != null
                    && before.containsKey(file)
                    && part.value().equals(before.get(file).value())) {
                result.put(file, earlier);
            } else if (earlier != null || !(part.value() instanceof Map<?, ?> positions && positions.isEmpty())) {
                String text = earlier == null ? part.freshText() : part.patch(earlier);
                if (text.getBytes(UTF_8).length > Limits.FILE_BYTES) {
                    throw new Failure("nothing was saved: " + file + " would be larger than "
                            + (Limits.FILE_BYTES >> 20) + " MB; split it");
                }
                result.put(file, text);
            }
        });
        return result;
    }

    /**
     * A new workflow is taken for a vanished one under another name, and inherits its comments: one that has the same
     * steps and the same last name, as when its namespace is renamed, or else the one that shares most steps with it.
     */
    private Map<String, String> formerPaths(Project next) {
        Map<Likeness, String> byLikeness = new HashMap<>();
        Map<String, String> byStep = new HashMap<>();
        for (Workflow old : project.workflows()) {
            if (!next.workflows().has(old.name())) {
                String path = Part.steps(old).path();
                byLikeness.putIfAbsent(likeness(old), path);
                old.steps().names().forEach(step -> byStep.putIfAbsent(step, path));
            }
        }
        Map<String, String> former = new HashMap<>();
        for (Workflow workflow : next.workflows()) {
            if (!byLikeness.isEmpty() && !project.workflows().has(workflow.name())) {
                Optional.ofNullable(byLikeness.get(likeness(workflow)))
                        .or(() -> workflow.steps().names().stream()
                                .filter(byStep::containsKey)
                                .collect(Collectors.groupingBy(byStep::get, TreeMap::new, Collectors.counting()))
                                .entrySet()
                                .stream()
                                .max(Map.Entry.comparingByValue())
                                .map(Map.Entry::getKey))
                        .ifPresent(path -> former.put(Part.steps(workflow).path(), path));
            }
        }
        return former;
    }

    private static Likeness likeness(Workflow workflow) {
        return new Likeness(workflow.simpleName(), workflow.steps().names());
    }

    private record Likeness(String simpleName, List<String> steps) {}
}
