package org.gridloom.model.design;

/** Something that has a place on a workflow's canvas. */
public record NodeId(Kind kind, String name) {
    public enum Kind {
        STEP,
        VIEW,
        NOTE
    }

    public static NodeId step(String name) {
        return new NodeId(Kind.STEP, name);
    }

    public static NodeId view(String name) {
        return new NodeId(Kind.VIEW, name);
    }

    public static NodeId note(String name) {
        return new NodeId(Kind.NOTE, name);
    }

    public boolean isView() {
        return kind == Kind.VIEW;
    }

    public boolean isNote() {
        return kind == Kind.NOTE;
    }

    public boolean isStep() {
        return kind == Kind.STEP;
    }
}
