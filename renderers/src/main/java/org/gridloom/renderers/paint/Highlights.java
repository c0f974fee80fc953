package org.gridloom.renderers.paint;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.edit.Connection;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Route;

/**
 * What is shown on top of a diagram.
 *
 * @param handle the node whose handle for drawing links is shown
 * @param pendingLink the link being drawn
 * @param band the rubber band being drawn, in the diagram's coordinates
 * @param addedWaits for a step, those that the chosen target makes it wait for though no link says so
 * @param focus the nodes that stand out, while the others are dimmed
 * @param guides lines along which a dragged node is aligned, as boxes without width or without height
 * @param refusal why the link being drawn cannot be made
 */
@RecordBuilder
public record Highlights(
        Set<NodeId> nodes,
        Set<Connection> connections,
        Map<NodeId, Mark> marks,
        Optional<NodeId> handle,
        Optional<Route> pendingLink,
        Optional<Box> band,
        Map<NodeId, List<NodeId>> addedWaits,
        Optional<Set<NodeId>> focus,
        boolean hidesFailureLinks,
        List<Box> guides,
        Optional<String> refusal)
        implements HighlightsBuilder.With {
    public static final Highlights NONE = new Highlights(
            Set.of(),
            Set.of(),
            Map.of(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Map.of(),
            Optional.empty(),
            false,
            List.of(),
            Optional.empty());

    /** A node's problem, its state in a run, or a view's state. Each has an icon too, so that colour is never the only sign. */
    public enum Mark {
        WARNING("alert-triangle"),
        ERROR("alert-circle"),
        RUNNING("loader"),
        SUCCEEDED("check"),
        FAILED("x"),
        KILLED("slash"),
        MATERIALIZED("check"),
        NODATA("minus"),
        STALE("clock"),
        ADDED("plus"),
        CHANGED("edit-2");

        private final String icon;

        Mark(String icon) {
            this.icon = icon;
        }

        public String icon() {
            return icon;
        }

        boolean isOfRun() {
            return this != WARNING && this != ERROR;
        }

        int colour(Theme theme) {
            return switch (this) {
                case WARNING, KILLED, STALE, CHANGED -> theme.warning();
                case NODATA -> theme.mutedText();
                case ERROR, FAILED -> theme.danger();
                case RUNNING -> theme.accent();
                case SUCCEEDED, MATERIALIZED, ADDED -> theme.success();
            };
        }
    }
}
