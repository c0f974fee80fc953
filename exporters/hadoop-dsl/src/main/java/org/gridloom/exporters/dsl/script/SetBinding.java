package org.gridloom.exporters.dsl.script;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Everywhere;
import org.gridloom.model.text.Piece;

/** Binds a workflow to the definition set that it was evaluated with, so that its values need not each name the set. */
final class SetBinding {
    private SetBinding() {}

    static Project simplify(Project project) {
        Set<String> sharedUses =
                definitionsIn(project.withWorkflows(ByName.empty()).withDefinitionSets(ByName.empty()));
        NavigableMap<String, Workflow> workflows = new TreeMap<>();
        project.workflows().forEach(workflow -> workflows.put(workflow.name(), workflow));
        for (Workflow root : project.workflows().stream()
                .filter(workflow -> !project.isOwnChild(workflow.name()))
                .toList()) {
            // '0' is the character after '/'.
            Project family = Project.named("")
                    .withWorkflows(ByName.of(workflows
                                    .subMap(root.name() + "/", root.name() + "0")
                                    .values())
                            .with(root));
            Set<String> sets =
                    definitionsIn(family).stream().map(RelativePath::parent).collect(toSet());
            // Binding would also reach the plain definitions in the property sets that its jobs use.
            Optional<DefinitionSet> only = sets.size() == 1
                    ? project.definitionSets()
                            .find(sets.iterator().next())
                            .filter(set -> Collections.disjoint(set.values().keySet(), sharedUses))
                    : Optional.empty();
            if (only.isPresent()) {
                for (Workflow workflow : Everywhere.pieces(
                                family,
                                piece -> piece instanceof Piece.Definition definition
                                        ? new Piece.Definition(RelativePath.fileName(definition.name()))
                                        : piece)
                        .workflows()) {
                    workflows.put(
                            workflow.name(),
                            workflow.name().equals(root.name())
                                    ? workflow.withDefinitionSet(only.get().name())
                                    : workflow);
                }
            }
        }
        return project.withWorkflows(ByName.of(workflows.values()));
    }

    private static Set<String> definitionsIn(Project project) {
        Set<String> names = new HashSet<>();
        Everywhere.pieces(project, piece -> {
            if (piece instanceof Piece.Definition definition) {
                names.add(definition.name());
            }
            return piece;
        });
        return names;
    }
}
