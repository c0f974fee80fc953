package org.gridloom.app.window.files;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Point;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.renderers.layout.ElkLayout;
import org.gridloom.renderers.layout.Placement;

/**
 * A project as just read, ready to be shown.
 *
 * @param placed its design, with a place for every node
 */
record DiskVersion(ProjectFolder folder, Project placed) {
    /** Nodes that have no place on disk stay where the window had them, so that the picture does not jump. */
    static DiskVersion of(ProjectFolder folder, Project shown) {
        Project read = folder.project();
        Project steady = read.withWorkflows(read.workflows()
                .map(workflow -> shown.workflows()
                        .find(workflow.name())
                        .map(earlier -> withPlacesOf(earlier, workflow))
                        .orElse(workflow)));
        return new DiskVersion(folder, Placement.complete(steady, ElkLayout::new));
    }

    private static Workflow withPlacesOf(Workflow earlier, Workflow workflow) {
        Map<NodeId, Point> missing = new HashMap<>(earlier.positions());
        missing.keySet().removeIf(workflow.positions()::containsKey);
        missing.keySet()
                .retainAll(workflow.steps().stream()
                        .flatMap(step -> Stream.concat(
                                Stream.of(NodeId.step(step.name())),
                                Stream.concat(step.reads().stream(), step.writes().stream())
                                        .map(use -> NodeId.view(use.view()))))
                        .collect(Collectors.toSet()));
        return workflow.withPositions(workflow.positions().plusAll(missing));
    }
}
