package org.gridloom.model.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.run.Interpreter;

/** Seeded designs for property tests. */
public final class RandomDesigns {
    private static final List<String> AWKWARD = List.of(
            "a",
            "Z",
            "0",
            " ",
            "  ",
            "\n",
            "\t",
            "\r",
            "'",
            "\"",
            "\\",
            "#",
            " #",
            ":",
            ": ",
            "=",
            "!",
            "-",
            "- ",
            "&",
            "*",
            "<",
            ">",
            "[",
            "]",
            "{",
            "}",
            ",",
            "%",
            "@",
            "|",
            "?",
            "~",
            "no",
            "010",
            "1.10",
            "null",
            "---",
            "<<",
            "\u00fc",
            "\u65e5\u672c",
            "\ud83d\udc4d",
            "\u00a0",
            "\u0085",
            "\u2028",
            "\\u");

    private RandomDesigns() {}

    /** Text that formats tend to misread. It holds no dollar sign, so no scheduler's variable. */
    public static String awkwardText(Random random) {
        return Stream.generate(() -> AWKWARD.get(random.nextInt(AWKWARD.size())))
                .limit(random.nextInt(7))
                .collect(joining());
    }

    /** Commands named s0, s1 and so on, each after up to three of the fifteen before it. */
    public static Workflow dependencies(Random random, int size) {
        List<Step> steps = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            steps.add(Step.of("s" + index, Designs.command("true"))
                    .withLinks(sources(random, index).stream()
                            .map(source -> Link.after("s" + source))
                            .toList()));
        }
        return Workflow.named("random").withSteps(ByName.of(steps));
    }

    /** The same with decisions, failure links, start rules and endings. Decision d tests {@code d eq 'a'} and {@code d eq 'b'}. */
    public static Workflow controlFlow(Random random, int size) {
        List<Step> steps = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            String name = "s" + index;
            List<Link> links = sources(random, index).stream()
                    .map(steps::get)
                    .filter(source -> source.action() instanceof Job || source.action() instanceof Action.Decision)
                    .map(source -> link(random, source))
                    .toList();
            int kind = random.nextInt(16);
            Action action = kind < 3
                    ? new Action.Decision(Stream.of("a", "b")
                            .map(option -> new Action.Decision.Case(option, name + " eq '" + option + "'"))
                            .toList())
                    : kind == 3 && !links.isEmpty()
                            ? (random.nextBoolean() ? new Action.End() : new Action.Stop("stopped"))
                            : Designs.command("true");
            StartRule start = !links.isEmpty() && random.nextInt(10) == 0
                    ? StartRule.values()[1 + random.nextInt(4)]
                    : StartRule.BY_LINKS;
            steps.add(Step.of(name, action).withLinks(links).withStart(start));
        }
        return Workflow.named("random")
                .withSteps(ByName.of(steps))
                .withOnFailure(
                        random.nextInt(3) == 0 ? Workflow.FailurePolicy.FINISH_POSSIBLE : Workflow.FailurePolicy.STOP);
    }

    public static Interpreter.Scenario scenario(Random random, Workflow workflow) {
        Set<String> failing = new HashSet<>();
        Map<String, String> cases = new HashMap<>();
        for (Step step : workflow.steps()) {
            if (step.action() instanceof Action.Decision decision) {
                cases.put(step.name(), decision.outcomes().get(random.nextInt(3)));
            } else if (step.action() instanceof Job && random.nextInt(5) == 0) {
                failing.add(step.name());
            }
        }
        return new Interpreter.Scenario(failing, cases);
    }

    private static List<Integer> sources(Random random, int index) {
        return index == 0
                ? List.of()
                : random.ints(random.nextInt(4), Math.max(0, index - 15), index)
                        .distinct()
                        .boxed()
                        .toList();
    }

    private static Link link(Random random, Step source) {
        if (source.action() instanceof Action.Decision decision) {
            return Link.onCase(source.name(), decision.outcomes().get(random.nextInt(3)));
        }
        int kind = random.nextInt(8);
        return Link.of(
                source.name(), kind == 0 ? Link.Kind.FAILURE : kind == 1 ? Link.Kind.RECOVERY : Link.Kind.SUCCESS);
    }
}
