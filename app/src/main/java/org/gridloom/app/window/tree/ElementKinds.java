package org.gridloom.app.window.tree;

import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.renderers.diagram.Look;

/** How the window names and shows each kind of element. */
public final class ElementKinds {
    private ElementKinds() {}

    /** Such as "Property set". */
    public static String label(Address.Kind kind) {
        return Words.label(Words.of(kind));
    }

    public static Look look(Address.Kind kind) {
        if (kind == Address.Kind.VIEW) {
            return Look.VIEW;
        }
        return new Look(
                label(kind),
                switch (kind) {
                    case PROJECT -> "briefcase";
                    case WORKFLOW, VIEW -> "layers";
                    case SCHEDULE -> "clock";
                    case BUNDLE -> "archive";
                    case TEMPLATE -> "copy";
                    case PROPERTY_SET -> "list";
                    case PROPERTY_FILE -> "file";
                    case DEFINITION_SET -> "sliders";
                    case GRID -> "server";
                    case PROFILE -> "user";
                    case COPY -> "copy";
                    case JOB_TYPE -> "box";
                },
                kind == Address.Kind.SCHEDULE
                        ? 0xB7791F
                        : kind == Address.Kind.BUNDLE ? 0x8B5CF6 : Look.CHILD.colour());
    }
}
