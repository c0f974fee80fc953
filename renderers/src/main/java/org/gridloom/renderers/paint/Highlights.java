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
 */
@RecordBuilder
public record Highlights(
        Set<NodeId> nodes,
        Set<Connection> connections,
        Map<NodeId, Mark> marks,
        Optional<NodeId> handle,
        Optional<Route> pendingLink,
        Optional<Box> band,
        Map<NodeId, List<NodeId>> addedWaits)
        implements HighlightsBuilder.With {
    public static final Highlights NONE = new Highlights(
            Set.of(), Set.of(), Map.of(), Optional.empty(), Optional.empty(), Optional.empty(), Map.of());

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
        STALE("clock");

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
                case WARNING, KILLED, STALE -> theme.warning();
                case NODATA -> theme.mutedText();
                case ERROR, FAILED -> theme.danger();
                case RUNNING -> theme.accent();
                case SUCCEEDED, MATERIALIZED -> theme.success();
            };
        }
    }
}
