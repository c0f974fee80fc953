package org.gridloom.app.window.canvas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.views.ViewState;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.renderers.paint.Highlights;

/** What a canvas shows on its nodes: their problems, their states in a run, and the states of views. */
record Marks(Workspace workspace, String workflow) {
    static Map<NodeId, Highlights.Mark> ofViews(Workspace workspace) {
        Map<NodeId, Highlights.Mark> marks = new HashMap<>();
        workspace.viewStates().get().stream()
                .filter(state -> state.kind() != ViewState.Kind.UNKNOWN)
                .forEach(state -> marks.put(
                        NodeId.view(state.view()),
                        Highlights.Mark.valueOf(state.kind().name())));
        return marks;
    }

    Map<NodeId, Highlights.Mark> all() {
        Map<NodeId, Highlights.Mark> marks = ofViews(workspace);
        workspace
                .runStates()
                .get()
                .forEach((step, state) -> nodeOf(step)
                        .ifPresent(shown -> marks.put(
                                shown,
                                switch (state) {
                                    case WAITING, RUNNING, SUSPENDED -> Highlights.Mark.RUNNING;
                                    case SUCCEEDED -> Highlights.Mark.SUCCEEDED;
                                    case FAILED -> Highlights.Mark.FAILED;
                                    case KILLED -> Highlights.Mark.KILLED;
                                })));
        workspace.overlay().get().forEach((step, mark) -> nodeOf(step).ifPresent(shown -> marks.put(shown, mark)));
        for (Problem problem : workspace.problems().get()) {
            if (problem.isError()) {
                nodeOf(problem.address()).ifPresent(shown -> marks.put(shown, Highlights.Mark.ERROR));
            } else if (problem.severity() == Problem.Severity.WARNING) {
                nodeOf(problem.address()).ifPresent(shown -> marks.putIfAbsent(shown, Highlights.Mark.WARNING));
            }
        }
        return marks;
    }

    Map<NodeId, List<NodeId>> addedWaits() {
        Map<NodeId, List<NodeId>> waits = new HashMap<>();
        for (Problem problem : workspace.problems().get()) {
            nodeOf(problem.address())
                    .ifPresent(later -> problem.addedWaits().stream()
                            .flatMap(earlier -> nodeOf(earlier).stream())
                            .filter(earlier -> !earlier.equals(later))
                            .forEach(earlier -> waits.computeIfAbsent(later, none -> new ArrayList<>())
                                    .add(earlier)));
        }
        return waits;
    }

    private Optional<NodeId> nodeOf(Address address) {
        if (address.kind() == Address.Kind.VIEW) {
            return Optional.of(NodeId.view(address.name()));
        }
        return address.name().equals(workflow) && !address.step().isEmpty()
                ? Optional.of(NodeId.step(address.step()))
                : Optional.empty();
    }
}
