package org.gridloom.exporters.dsl.script;

import java.util.Collections;
import java.util.List;

/** Something that a script calls methods on. Scripts see it through a {@link Facade}, so none of its Java methods is a word of the language. */
abstract class Element {
    /** The answer to a method or property that the element does not have. */
    static final Object UNKNOWN = new Object();

    private final Facade facade = new Facade(this);

    abstract Object call(Call call);

    Object get(String property) {
        return UNKNOWN;
    }

    /** Most properties are set like the method of the same name. */
    boolean set(String property, Object value) {
        return !UNKNOWN.equals(call(new Call(property, Collections.singletonList(value))));
    }

    final Facade facade() {
        return facade;
    }

    static <T extends Element> List<T> among(List<Object> facades, Class<T> type) {
        return facades.stream()
                .map(item -> item instanceof Facade facade ? facade.element() : item)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
