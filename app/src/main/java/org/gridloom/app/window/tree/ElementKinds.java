package org.gridloom.app.window.tree;

import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.renderers.diagram.Look;

/** How the window names and shows each kind of element. */
public final class ElementKinds {
    private ElementKinds() {}

    /** Such as "Property set". */
    public static String label(Address.Kind kind) {
        String words = Words.of(kind).replace('-', ' ');
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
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
                },
                Look.CHILD.colour());
    }
}
