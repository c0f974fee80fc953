package org.gridloom.exporters.api.rehearsal;

import static java.util.stream.Collectors.joining;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** A workflow whose jobs read {@code ${name}} from their own properties, else from the parameters, else from the property files. */
final class PlainStage implements Scheduler.Stage {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_][\\w.]*");

    /** The run is taken to start at its business date, as a scheduled one does. */
    private static final Map<String, String> DATES = Map.of(
            "run.date",
            RunDate.ISO_DATE,
            "run.time",
            "HH:mm",
            "azkaban.flow.start.year",
            "yyyy",
            "azkaban.flow.start.month",
            "MM",
            "azkaban.flow.start.day",
            "dd",
            "azkaban.flow.start.hour",
            "HH",
            "azkaban.flow.start.minute",
            "mm");

    private final ResolvedProject design;
    private final ResolvedWorkflow workflow;
    private final Map<String, String> parameters;
    private final Optional<LocalDateTime> date;

    PlainStage(
            ResolvedProject design,
            ResolvedWorkflow workflow,
            Map<String, String> given,
            Optional<LocalDateTime> date) {
        this.design = design;
        this.workflow = workflow;
        this.parameters = Stream.of(
                        workflow.parameters(),
                        workflow.oozie().defaults(),
                        workflow.oozie().jobProperties(),
                        given)
                .reduce(Map.of(), Ordered::merged);
        this.date = date;
    }

    @Override
    public ResolvedWorkflow workflow() {
        return workflow;
    }

    @Override
    public List<Fact> facts(ResolvedStep step) {
        List<Fact> facts = new ArrayList<>();
        BiConsumer<String, String> setting = (name, value) -> facts.add(Fact.Kind.SETTING.of(name, text(step, value)));
        Work work = step.work();
        if (work instanceof ResolvedJob job) {
            addJob(step, job, facts);
        } else if (work instanceof Work.Child child) {
            child.parameters().forEach(setting);
        } else if (work instanceof Work.External external) {
            setting.accept("app-path", external.path());
            external.parameters().forEach(setting);
        } else if (work instanceof Work.Decision decision) {
            decision.cases()
                    .forEach(option -> facts.add(
                            Fact.Kind.SETTING.of("case " + option.name(), condition(step, option.condition()))));
        } else if (work instanceof Work.Ending ending && !ending.succeeds()) {
            setting.accept("message", ending.message());
        } else if (work instanceof Work.MarkDone mark) {
            mark.flags().forEach(flag -> facts.add(Fact.Kind.WRITES.of(text(step, flag))));
        } else if (work instanceof Work.Carried carried) {
            setting.accept("source", carried.source());
        }
        if (!step.oozie().equals(ActionSettings.NONE)) {
            Flat.of(step.oozie())
                    .forEach((name, value) -> facts.add(Fact.Kind.DETAIL.of("oozie " + name, text(step, value))));
        }
        return facts;
    }

    @Override
    public String text(ResolvedStep step, String value) {
        return Placeholders.mayHaveAny(value) ? new Filler(step).fill(value) : value;
    }

    @Override
    public String condition(ResolvedStep decision, String condition) {
        return new Filler(decision).open(condition);
    }

    @Override
    public Scheduler.Stage child(ResolvedStep step, Work.Child child) {
        return new PlainStage(
                design,
                design.workflow(child.workflow()),
                Ordered.merged(
                        parameters,
                        Ordered.mapValues(child.parameters(), value -> Placeholders.escape(text(step, value)))),
                date);
    }

    /** Azkaban takes a flow's addresses from its last job. */
    @Override
    public List<Fact> ending(boolean succeeded) {
        Set<String> last = Set.copyOf(workflow.targets());
        return workflow.steps().stream()
                .filter(step -> last.contains(step.name()))
                .flatMap(step -> Stream.of("notify.emails", succeeded ? "success.emails" : "failure.emails")
                        .flatMap(name -> new Filler(step).written(name).stream())
                        .filter(addresses -> !addresses.isBlank())
                        .map(addresses -> Fact.Kind.MAILS.of(
                                succeeded ? "the success to" : "the failure to", text(step, addresses))))
                .toList();
    }

    private void addJob(ResolvedStep step, ResolvedJob job, List<Fact> facts) {
        boolean isCommand = job.type().fields().contains(Fields.COMMAND_LINES);
        job.properties()
                .forEach((name, value) -> facts.add(new Fact(
                        isCommand && Fields.COMMAND_LINES.owns(name) ? Fact.Kind.DETAIL : Fact.Kind.SETTING,
                        name,
                        text(step, value))));
        job.ambient().forEach((name, value) -> {
            if (!job.properties().containsKey(name)) {
                facts.add(Fact.Kind.DETAIL.of(name, text(step, parameters.getOrDefault(name, value))));
            }
        });
        if (job.is(CoreTypes.HIVE) && !design.grid().hiveServer().isEmpty()) {
            facts.add(Fact.Kind.DETAIL.of("hive-server", design.grid().hiveServer()));
        }
        if (isCommand && date.isPresent()) {
            job.items(Fields.COMMAND_LINES)
                    .forEach(line ->
                            facts.addAll(FileCommands.of(Unknown.split(text(step, line), CommandWords::split))));
        }
    }

    /** Fills in the values of one step. */
    private final class Filler {
        private final ResolvedStep step;
        private final Map<String, String> filled = new HashMap<>();
        private final Set<String> within = new HashSet<>();

        Filler(ResolvedStep step) {
            this.step = step;
        }

        String fill(String value) {
            String text = Placeholders.rewrite(value, piece -> {
                if (piece instanceof RunDate run) {
                    return date.map(run::valueAt).orElseGet(run::source);
                } else if (piece instanceof Piece.Secret secret) {
                    return Unknown.SECRET.of(secret.name());
                } else if (piece instanceof Piece.Foreign foreign) {
                    return foreign.isVariable()
                            ? variable(foreign.expression())
                            : foreign.isOozieCall() || date.isEmpty() ? open(foreign.expression()) : piece.plain();
                }
                return piece.plain();
            });
            if (text.length() > Limits.VALUE_CHARACTERS) {
                return Unknown.FAULT.of("the value is too long");
            }
            return date.isPresent() ? Calculations.marked(text) : text;
        }

        /** An expression that is left to the scheduler, with the values that it names. */
        String open(String expression) {
            String values = WORD.matcher(expression)
                    .results()
                    .map(MatchResult::group)
                    .distinct()
                    .filter(name -> written(name).isPresent() && !within.contains(name))
                    .map(name -> name + " = " + variable(name))
                    .collect(joining(", "));
            return Unknown.RUN_TIME.of(expression + (values.isEmpty() ? "" : " where " + values));
        }

        Optional<String> written(String name) {
            ResolvedJob job = step.work() instanceof ResolvedJob own ? own : ResolvedJob.NOTHING;
            return Stream.of(job.properties(), parameters, job.ambient(), workflow.properties())
                    .map(values -> values.get(name))
                    .filter(Objects::nonNull)
                    .findFirst();
        }

        /** What the project does not give, the server or an earlier job's output may. */
        private String variable(String name) {
            if (!filled.containsKey(name)) {
                if (within.size() >= Limits.NESTING || !within.add(name)) {
                    return Unknown.FAULT.of(name + " refers to itself");
                }
                filled.put(name, written(name).map(this::fill).orElseGet(() -> supplied(name)));
                within.remove(name);
            }
            return filled.get(name);
        }

        private String supplied(String name) {
            return DATES.containsKey(name) && date.isPresent()
                    ? fill(RunDate.of(DATES.get(name)).source())
                    : (workflow.requiredParameters().contains(name) ? Unknown.MISSING : Unknown.RUN_TIME).of(name);
        }
    }
}
