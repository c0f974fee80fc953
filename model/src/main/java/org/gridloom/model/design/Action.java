package org.gridloom.model.design;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a step does. */
public sealed interface Action
        permits Job, Action.Child, Action.External, Action.Decision, Action.End, Action.Stop, Action.Carried {

    /**
     * Runs another workflow of the project.
     *
     * @param grouped whether Azkaban shows it as one embedded flow
     * @param overrides changes to the child's steps, by path: {@code load} or {@code inner/load}
     */
    record Child(
            String workflow,
            Map<String, String> parameters,
            String definitionSet,
            boolean grouped,
            Map<String, Overlay> overrides)
            implements Action {
        public Child {
            parameters = Ordered.copyOf(parameters);
            overrides = Ordered.copyOf(overrides);
        }

        public static Child of(String workflow) {
            return new Child(workflow, Map.of(), "", false, Map.of());
        }

        public Child withWorkflow(String name) {
            return new Child(name, parameters, definitionSet, grouped, overrides);
        }

        public Child withParameters(Map<String, String> values) {
            return new Child(workflow, values, definitionSet, grouped, overrides);
        }

        public Child withDefinitionSet(String name) {
            return new Child(workflow, parameters, name, grouped, overrides);
        }

        public Child withGrouped(boolean group) {
            return new Child(workflow, parameters, definitionSet, group, overrides);
        }

        public Child withOverrides(Map<String, Overlay> changes) {
            return new Child(workflow, parameters, definitionSet, grouped, changes);
        }
    }

    /** Runs a workflow that is already on the cluster. */
    record External(String path, Map<String, String> parameters) implements Action {
        public External {
            parameters = Ordered.copyOf(parameters);
        }
    }

    /** Chooses the first case whose condition holds, or else {@link #OTHERWISE}. */
    record Decision(List<Case> cases) implements Action {
        public static final String OTHERWISE = "otherwise";

        public record Case(String name, String condition) {}

        public Decision {
            cases = List.copyOf(cases);
        }

        public List<String> outcomes() {
            return Stream.concat(cases.stream().map(Case::name), Stream.of(OTHERWISE))
                    .toList();
        }
    }

    /** Ends the run early, as a success. */
    record End() implements Action {}

    /** Ends the run as a failure with a message. */
    record Stop(String message) implements Action {}

    /** An element that Gridloom does not know, kept in the words of the system that it came from. */
    record Carried(String system, String source) implements Action {}
}
