package org.gridloom.app.window.inspector;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Named;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;

/** Reads one value of a project, and makes the project that has another in its place. */
record Lens<T>(Function<Project, T> reader, BiFunction<Project, T, Project> writer) {
    static final Lens<Project> PROJECT = new Lens<>(project -> project, (project, changed) -> changed);

    static <T extends Named> Lens<T> element(
            Function<Project, ByName<T>> elements, BiFunction<Project, ByName<T>, Project> withElements, String name) {
        return PROJECT.at(elements, withElements).at(all -> all.get(name), ByName::with);
    }

    static Lens<Workflow> workflow(String name) {
        return element(Project::workflows, Project::withWorkflows, name);
    }

    static Lens<Step> step(String workflow, String name) {
        return workflow(workflow).at(parent -> parent.steps().get(name), Workflow::withStep);
    }

    <U> Lens<U> at(Function<T, U> part, BiFunction<T, U, T> withPart) {
        return new Lens<>(
                project -> part.apply(get(project)),
                (project, value) -> writer.apply(project, withPart.apply(get(project), value)));
    }

    T get(Project project) {
        return reader.apply(project);
    }
}
