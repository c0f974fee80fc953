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
    private final boolean followsFailure;
    private final boolean carriesData;
    /** Null until it is found. */
    private volatile Route route;

    // The route's bounds. Every frame looks at those of every line, and fetching each route for them takes
    // milliseconds.
    private float left;
    private float top;
    private float right;
    private float bottom;

    Line(Connection connection, int source, int target, Track track, Router router) {
        this.connection = connection;
        this.source = source;
        this.target = target;
        this.track = track;
        this.router = router;
        this.followsFailure =
                connection instanceof Connection.Flow flow && flow.link().kind().followsFailure();
        this.carriesData = connection instanceof Connection.Data;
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
            adopt(router.route(source, target, track));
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

    /** If not, its route so far is surely outside the box. */
    public boolean mayCross(Box box) {
        return route == null
                ? routeSoFar().bounds().intersects(box)
                : left <= box.right() && box.left() <= right && top <= box.bottom() && box.top() <= bottom;
    }

    public boolean followsFailure() {
        return followsFailure;
    }

    public boolean carriesData() {
        return carriesData;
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
        left = (float) known.bounds().left();
        top = (float) known.bounds().top();
        right = (float) known.bounds().right();
        bottom = (float) known.bounds().bottom();
        // Last, so that a thread that sees the route sees its bounds too.
        route = known;
    }

    /** The other must be routed. */
    void adoptRouteOf(Line other) {
        Route known = other.route;
        left = other.left;
        top = other.top;
        right = other.right;
        bottom = other.bottom;
        route = known;
    }

    Line routedBy(Router other) {
        return new Line(connection, source, target, track, other);
    }
}
