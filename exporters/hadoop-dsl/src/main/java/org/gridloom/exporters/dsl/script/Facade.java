package org.gridloom.exporters.dsl.script;

import groovy.lang.GroovyObjectSupport;
import groovy.lang.MissingMethodException;
import groovy.lang.MissingPropertyException;
import org.codehaus.groovy.runtime.InvokerHelper;

/** An element as Groovy sees it. What it lacks is reported as missing, which makes Groovy try the enclosing blocks. */
public final class Facade extends GroovyObjectSupport {
    private final Element element;

    Facade(Element element) {
        this.element = element;
    }

    Element element() {
        return element;
    }

    @Override
    public Object invokeMethod(String name, Object arguments) {
        Object result = element.call(Call.of(name, arguments));
        if (Element.UNKNOWN.equals(result)) {
            throw new MissingMethodException(name, Facade.class, InvokerHelper.asArray(arguments));
        }
        return result;
    }

    @Override
    public Object getProperty(String name) {
        Object value = element.get(name);
        if (Element.UNKNOWN.equals(value)) {
            throw new MissingPropertyException(name, Facade.class);
        }
        return value;
    }

    @Override
    public void setProperty(String name, Object value) {
        if (!element.set(name, value)) {
            throw new MissingPropertyException(name, Facade.class);
        }
    }

    @Override
    public String toString() {
        return element.toString();
    }
}
