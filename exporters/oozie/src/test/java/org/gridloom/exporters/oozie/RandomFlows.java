package org.gridloom.exporters.oozie;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Global;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.testing.Designs;

/** Seeded workflows of the kind that people write for Oozie: nested forks, decisions and handlers. */
final class RandomFlows {
    static final String FILE = "flow.xml";

    private final Random random;
    private final List<Step> steps = new ArrayList<>();

    private RandomFlows(Random random) {
        this.random = random;
    }

    static Workflow structured(Random random) {
        RandomFlows flows = new RandomFlows(random);
        flows.block(4, List.of());
        return Workflow.named("random").withSteps(ByName.of(flows.steps));
    }

    /** With its conditions in Oozie's own form. */
    static Workflow asImported(Workflow workflow) {
        return workflow.with()
                .naming(Workflow.Naming.AS_WRITTEN)
                .oozie(WorkflowSettings.NONE
                        .withOrigin(Origin.NONE.withFile(FILE))
                        .withGlobal(Global.NONE.withNameNode("${nameNode}").withResourceManager("${jobTracker}")))
                .steps(workflow.steps()
                        .map(step -> step.action() instanceof Action.Decision decision
                                ? step.withAction(new Action.Decision(decision.cases().stream()
                                        .map(option ->
                                                new Action.Decision.Case(option.name(), El.wrap(option.condition())))
                                        .toList()))
                                : step))
                .build();
    }

    /** Adds steps after the links, and returns the links that leave them. */
    private List<Link> block(int depth, List<Link> after) {
        return switch (depth == 0 ? 0 : random.nextInt(8)) {
            case 1, 2 -> block(depth - 1, block(depth - 1, after));
            case 3, 4 ->
                Stream.concat(block(depth - 1, after).stream(), block(depth - 1, after).stream())
                        .toList();
            case 5 -> decision(depth, after);
            case 6 -> handled(depth, after);
            default -> List.of(Link.after(add(Designs.command("true"), after)));
        };
    }

    private List<Link> decision(int depth, List<Link> after) {
        String name = "s" + steps.size();
        Action.Decision decision = new Action.Decision(Stream.of("a", "b")
                .map(option -> new Action.Decision.Case(option, name + " eq '" + option + "'"))
                .toList());
        add(decision, after);
        List<Link> leaving = new ArrayList<>();
        for (String outcome : decision.outcomes()) {
            List<Link> chosen = List.of(Link.onCase(name, outcome));
            leaving.addAll(random.nextInt(3) == 0 ? chosen : block(depth - 1, chosen));
        }
        return leaving;
    }

    private List<Link> handled(int depth, List<Link> after) {
        String job = add(Designs.command("true"), after);
        if (random.nextBoolean()) {
            return Stream.concat(
                            Stream.of(Link.after(job)),
                            block(depth - 1, List.of(Link.of(job, Link.Kind.RECOVERY))).stream())
                    .toList();
        }
        add(
                new Action.Stop("stopped"),
                List.of(Link.after(add(Designs.command("true"), List.of(Link.of(job, Link.Kind.FAILURE))))));
        return List.of(Link.after(job));
    }

    private String add(Action action, List<Link> after) {
        steps.add(Step.of("s" + steps.size(), action).withLinks(after));
        return "s" + (steps.size() - 1);
    }
}
