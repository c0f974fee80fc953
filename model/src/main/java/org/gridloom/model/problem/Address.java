package org.gridloom.model.problem;

import java.util.List;
import org.gridloom.model.design.Words;

/**
 * The element that a problem is about.
 *
 * @param step empty, unless the element is a step of the named workflow
 * @param field the keys that lead to the value in the project file; may be empty
 */
public record Address(Kind kind, String name, String step, List<String> field) {
    public enum Kind {
        PROJECT,
        WORKFLOW,
        SCHEDULE,
        BUNDLE,
        VIEW,
        TEMPLATE,
        PROPERTY_SET,
        PROPERTY_FILE,
        DEFINITION_SET,
        GRID,
        PROFILE,
        COPY,
        JOB_TYPE
    }

    public static final Address PROJECT = of(Kind.PROJECT, "");

    public static Address of(Kind kind, String name) {
        return new Address(kind, name, "", List.of());
    }

    public static Address workflow(String name) {
        return of(Kind.WORKFLOW, name);
    }

    public static Address step(String workflow, String step) {
        return new Address(Kind.WORKFLOW, workflow, step, List.of());
    }

    public Address at(String... keys) {
        return new Address(kind, name, step, List.of(keys));
    }

    public String describe() {
        if (kind == Kind.PROJECT) {
            return "project";
        }
        return step.isEmpty() ? Words.of(kind).replace('-', ' ') + " " + name : "step " + name + "/" + step;
    }
}
