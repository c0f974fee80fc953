package org.gridloom.renderers.diagram;

import org.gridloom.model.design.Link;
import org.gridloom.model.edit.Connection;

/** A connection with its course, which is sought when it is first needed. Any thread may ask for it. */
public final class Line {
    private final Connection connection;
    private final int source;
    private final int target;
    private final Track track;
    private final Router router;
    /** Null until it is found. */
    private volatile Route route;

    Line(Connection connection, int source, int target, Track track, Router router) {
        this.connection = connection;
        this.source = source;
        this.target = target;
        this.track = track;
        this.router = router;
    }

    public Connection connection() {
        return connection;
    }

    /** An index of the diagram's shapes. */
    public int source() {
        return source;
    }

    /** An index of the diagram's shapes. */
    public int target() {
        return target;
    }

    public Route route() {
        if (route == null) {
            route = router.route(source, target, track);
        }
        return route;
    }

    public boolean isRouted() {
        return route != null;
    }

    /** Its route if that is known, and else one curve between the same ends. It never searches. */
    public Route routeSoFar() {
        Route known = route;
        return known == null ? router.direct(source, target, track) : known;
    }

    public boolean followsFailure() {
        return connection instanceof Connection.Flow flow && flow.link().kind().followsFailure();
    }

    /** What is written beside it; often nothing. */
    public String label() {
        if (connection instanceof Connection.Data data) {
            return data.use().first() == 0 && data.use().last() == 0
                    ? ""
                    : data.use().range();
        }
        Link link = ((Connection.Flow) connection).link();
        return link.kind() == Link.Kind.FAILURE
                ? "on failure"
                : link.kind() == Link.Kind.RECOVERY ? "recovers" : link.caseName();
    }

    /** The fraction of the way at which its label lies. */
    public double labelAt() {
        return track.labelAt();
    }

    Track track() {
        return track;
    }

    void adopt(Route known) {
        route = known;
    }

    Line routedBy(Router other) {
        return new Line(connection, source, target, track, other);
    }
}
