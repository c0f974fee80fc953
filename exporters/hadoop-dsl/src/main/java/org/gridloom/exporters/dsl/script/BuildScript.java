package org.gridloom.exporters.dsl.script;

import groovy.lang.Script;

/** The class of every script. What a script does not define itself, it gets from the project, as under Gradle. */
public abstract class BuildScript extends Script {
    /** Stands in for {@code new PigJob(...)} and its like. */
    static final String CONSTRUCT = "newDslElement";

    private Facade gradleProject;

    void runIn(Facade project) {
        gradleProject = project;
        run();
    }

    @Override
    public Object invokeMethod(String name, Object arguments) {
        return gradleProject.invokeMethod(name, arguments);
    }

    @Override
    public Object getProperty(String name) {
        return gradleProject.getProperty(name);
    }

    @Override
    public void setProperty(String name, Object value) {
        gradleProject.setProperty(name, value);
    }
}
