package org.gridloom.model.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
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

    /** Workflows of these names with jobs of every type, children, property sets and a property file, all with awkward text. */
    public static Project nested(Random random, String... roots) {
        Project project = Project.named("random")
                .withPropertySets(ByName.of(List.of(
                        new PropertySet("base", "", properties(random)),
                        new PropertySet("derived", "base", properties(random)))))
                .withPropertyFiles(ByName.of(List.of(
                        PropertyFile.of("common.properties", PropertyGroups.NONE.withPlain(awkwardTable(random))))));
        for (String root : roots) {
            project = withFamily(random, project, root);
        }
        return project;
    }

    private static Project withFamily(Random random, Project project, String name) {
        Workflow graph = dependencies(random, 1 + random.nextInt(6)).withName(name);
        Project result = project;
        List<Step> steps = new ArrayList<>();
        for (Step step : graph.steps()) {
            String child = name + "/" + step.name();
            boolean isChild = name.length() < 8 && !name.endsWith(step.name()) && random.nextInt(4) == 0;
            result = isChild ? withFamily(random, result, child) : result;
            steps.add(
                    step.withAction(isChild ? Action.Child.of(child).withGrouped(random.nextBoolean()) : job(random)));
        }
        String own = RelativePath.fileName(name);
        UnaryOperator<String> free = step -> step.equals(own) ? step + "x" : step;
        return result.withWorkflow(graph.withSteps(ByName.of(steps.stream()
                .map(step -> step.withName(free.apply(step.name()))
                        .withLinks(step.links().stream()
                                .map(link -> link.withFrom(free.apply(link.from())))
                                .toList()))
                .toList())));
    }

    private static Job job(Random random) {
        // The others have rules that tie their fields together.
        List<JobType> types = Catalogue.BUILT_IN.types().stream()
                .filter(type -> !type.key().matches("oozie-.*|kite-.*|cdf.*|.*teradata.*|voldemort.*|job|generic"))
                .toList();
        JobType type = types.get(random.nextInt(types.size()));
        Job job = Job.ofType(type.key()).withPropertySet(random.nextBoolean() ? "derived" : "");
        for (Field field : type.fields()) {
            if (field.required() || field.equals(Fields.SPARK_CLASS) || random.nextInt(4) == 0) {
                job = job.withField(field.key(), value(random, field));
            }
        }
        PropertyGroups all = properties(random);
        return job.withProperties(new PropertyGroups(
                all.plain(),
                type.platform() == JobType.Platform.PROCESS ? Map.of() : all.jvm(),
                type.platform() == JobType.Platform.HADOOP ? all.hadoop() : Map.of()));
    }

    private static FieldValue value(Random random, Field field) {
        return switch (field.kind()) {
            case TABLE -> new FieldValue.Table(awkwardTable(random));
            case CACHE -> new FieldValue.Table(Map.of(field.key(), "/cache/data.zip"));
            case FILE, FILES -> new FieldValue.Text("/lib/app.jar");
            case COMMANDS -> new FieldValue.Items(List.of("a" + awkwardText(random) + "z", "true"));
            default ->
                new FieldValue.Text(Stream.of("a" + awkwardText(random) + "z", "2", "2g", "true")
                        .filter(field.rule()::allows)
                        .findFirst()
                        .orElseThrow());
        };
    }

    private static PropertyGroups properties(Random random) {
        return new PropertyGroups(
                awkwardTable(random),
                random.nextBoolean() ? Map.of("j" + random.nextInt(3), "two words") : Map.of(),
                awkwardTable(random));
    }

    private static Map<String, String> awkwardTable(Random random) {
        return Map.of("k" + awkwardText(random), awkwardText(random));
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
