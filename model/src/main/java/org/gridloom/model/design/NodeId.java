package org.gridloom.model.design;

/** Something that has a place on a workflow's canvas. */
public record NodeId(Kind kind, String name) {
    public enum Kind {
        STEP,
        VIEW
    }

    public static NodeId step(String name) {
        return new NodeId(Kind.STEP, name);
    }

    public static NodeId view(String name) {
        return new NodeId(Kind.VIEW, name);
    }

    public boolean isStep() {
        return kind == Kind.STEP;
    }
}
