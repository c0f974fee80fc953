package org.gridloom.exporters.dsl.script;

/** A part of Gradle that plays no role in the design. It accepts anything, and runs no block. */
final class Ignored extends Element {
    private final String path;

    Ignored(String path) {
        this.path = path;
    }

    @Override
    Object call(Call call) {
        return call.method().equals("plus") ? this + Call.text(call.argument(0)) : facade();
    }

    @Override
    Object get(String property) {
        return new Ignored(path + "." + property).facade();
    }

    /** Where it ends up in a value, it becomes a definition that the user must supply. */
    @Override
    public String toString() {
        return "\uE002gradle." + path + "\uE003";
    }
}
