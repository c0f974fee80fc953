package org.gridloom.exporters.dsl.script;

/** An element that has a name in a scope. */
abstract class Declared extends Element {
    private final String name;

    Declared(String name) {
        this.name = name;
    }

    final String name() {
        return name;
    }

    /** A snapshot under another name, for the given scope. */
    abstract Declared copy(String newName, Scope scope);

    @Override
    Object get(String property) {
        return property.equals("name") ? name : UNKNOWN;
    }

    @Override
    public String toString() {
        return name;
    }
}
