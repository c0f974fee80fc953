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

    // Written out, since a large canvas hashes tens of thousands of these on each edit.
    @Override
    public boolean equals(Object other) {
        return other instanceof NodeId that && kind == that.kind && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + kind.name().hashCode();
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
