package org.gridloom.model.design;

/** The key under which a project file lists each kind of link. */
public final class LinkKeys {
    private LinkKeys() {}

    public static String of(Link.Kind kind) {
        return switch (kind) {
            case SUCCESS, ORDER -> "after";
            case FAILURE -> "after-failure";
            case RECOVERY -> "recovers";
            case CASE -> "after-case";
        };
    }
}
