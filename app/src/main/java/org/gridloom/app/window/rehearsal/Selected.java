package org.gridloom.app.window.rehearsal;

import java.util.Set;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.problem.Address;

/** What the window's selection means to a list of steps. */
final class Selected {
    private Selected() {}

    static boolean isStep(Selection selection, Address step) {
        return selection instanceof Selection.OnCanvas chosen
                && chosen.workflow().equals(step.name())
                && chosen.nodes().equals(Set.of(NodeId.step(step.step())));
    }

    /** The name of the element, or of the workflow around it. */
    static String elementOf(Selection selection) {
        return selection instanceof Selection.OnCanvas chosen
                ? chosen.workflow()
                : selection instanceof Selection.Element element
                        ? element.address().name()
                        : "";
    }
}
