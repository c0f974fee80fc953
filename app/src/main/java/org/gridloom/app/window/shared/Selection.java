package org.gridloom.app.window.shared;

import static java.util.stream.Collectors.toSet;

import java.util.Optional;
import java.util.Set;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Connection;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;

/** What the inspector shows. */
public sealed interface Selection {
    /** A project, workflow, view, grid and so on, but no step. */
    record Element(Address address) implements Selection {}

    /** Things on a workflow's canvas; none means the workflow itself. */
    record OnCanvas(String workflow, Set<NodeId> nodes, Set<Connection> connections) implements Selection {
        public OnCanvas {
            nodes = Set.copyOf(nodes);
            connections = Set.copyOf(connections);
        }

        public static OnCanvas of(String workflow, NodeId... nodes) {
            return new OnCanvas(workflow, Set.of(nodes), Set.of());
        }
    }

    static Selection of(Address address) {
        if (address.kind() != Address.Kind.WORKFLOW) {
            return new Element(address.at());
        }
        return address.step().isEmpty()
                ? OnCanvas.of(address.name())
                : OnCanvas.of(address.name(), NodeId.step(address.step()));
    }

    /** The one element that it stands for, unless it is a line, a note, or several things. */
    default Optional<Address> subject() {
        if (!(this instanceof OnCanvas chosen)) {
            return Optional.of(((Element) this).address());
        }
        if (!chosen.connections().isEmpty()
                || chosen.nodes().size() > 1
                || chosen.nodes().stream().anyMatch(NodeId::isNote)) {
            return Optional.empty();
        }
        return Optional.of(chosen.nodes().stream()
                .findFirst()
                .map(node -> node.isStep()
                        ? Address.step(chosen.workflow(), node.name())
                        : Address.of(Address.Kind.VIEW, node.name()))
                .orElse(Address.workflow(chosen.workflow())));
    }

    /** The selection less whatever the project no longer has. */
    default Selection within(Project project) {
        if (this instanceof OnCanvas chosen && project.workflows().has(chosen.workflow())) {
            Workflow workflow = project.workflows().get(chosen.workflow());
            return new OnCanvas(
                    chosen.workflow(),
                    chosen.nodes().stream()
                            .filter(node -> node.isStep()
                                    ? workflow.steps().has(node.name())
                                    : workflow.positions().containsKey(node))
                            .collect(toSet()),
                    chosen.connections().stream()
                            .filter(line -> workflow.steps()
                                    .find(line.step())
                                    .filter(step -> Connection.heldBy(step).contains(line))
                                    .isPresent())
                            .collect(toSet()));
        }
        return this instanceof Element element && ElementEdits.exists(project, element.address())
                ? this
                : new Element(Address.PROJECT);
    }
}
