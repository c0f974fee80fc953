package org.gridloom.renderers.diagram;

import org.gridloom.model.design.Link;
import org.gridloom.model.edit.Connection;

/** A connection with its course. The ends are indexes of the diagram's shapes. */
public record Line(Connection connection, int source, int target, Route route) {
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
}
