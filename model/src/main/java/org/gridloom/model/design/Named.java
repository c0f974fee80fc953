package org.gridloom.model.design;

/** An element that others refer to by name. */
public interface Named {
    String name();
}
