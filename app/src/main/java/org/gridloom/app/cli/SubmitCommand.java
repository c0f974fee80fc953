package org.gridloom.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Request;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Spelling;
import org.gridloom.model.run.Slice;
import org.gridloom.model.text.BusinessDate;

final class SubmitCommand extends StartCommand {
    private final Supplier<Optional<String>> workflow =
            option("--workflow", "WORKFLOW", "Needed if the project has several.");
    private final Supplier<Optional<String>> date =
            option("--date", "DATE", "The business date, as 2027-01-31 or '2027-01-31 14:00'. Now, by default.");
    private final Map<Slice.Reach, Supplier<Optional<String>>> parts = new EnumMap<>(Map.of(
            Slice.Reach.ONLY, option("--step", "STEP", "Runs only this step. One in a child is named WORKFLOW/STEP."),
            Slice.Reach.FROM, option("--from", "STEP", "Runs this step and all that follow it."),
            Slice.Reach.UP_TO, option("--up-to", "STEP", "Runs this step and all that come before it.")));
    private final Supplier<Optional<String>> schedule =
            option("--schedule", "SCHEDULE", "Starts a schedule; one that runs already is updated or replaced.");
    private final Supplier<Optional<String>> bundle = option("--bundle", "BUNDLE", "The same for a bundle.");

    SubmitCommand() {
        super("Uploads a workflow, a schedule or a bundle to a grid, and starts it.");
    }

    @Override
    Request.Order order(Project project) {
        List<Slice> slices = parts.entrySet().stream()
                .flatMap(part -> part.getValue().get().stream()
                        .map(step -> new Slice(part.getKey(), Set.of(step(project, step)))))
                .toList();
        List<Address> scheduled = Stream.concat(
                        schedule.get().stream().map(name -> Address.of(Address.Kind.SCHEDULE, name)),
                        bundle.get().stream().map(name -> Address.of(Address.Kind.BUNDLE, name)))
                .toList();
        if (slices.size() + scheduled.size() > 1
                || (!scheduled.isEmpty()
                        && (workflow.get().isPresent() || date.get().isPresent()))) {
            throw wrongUsage("give one of --step, --from and --up-to, or else --schedule or --bundle alone");
        }
        return scheduled.isEmpty()
                ? new Request.Once(
                        workflow.get().orElse(""),
                        date.get().map(this::date).orElseGet(BusinessDate::now),
                        slices.stream().findFirst().orElse(Slice.WHOLE))
                : new Request.Scheduled(scheduled.get(0));
    }

    private Address step(Project project, String name) {
        List<Address> all = project.workflows().stream()
                .flatMap(own -> own.steps().names().stream().map(step -> Address.step(own.name(), step)))
                .toList();
        List<Address> named = all.stream()
                .filter(step -> ("/" + step.name() + "/" + step.step()).endsWith("/" + name))
                .toList();
        List<Address> inWorkflow = named.stream()
                .filter(step -> named.size() == 1
                        || workflow.get().equals(Optional.of(step.name()))
                        || name.equals(step.name() + "/" + step.step()))
                .toList();
        if (inWorkflow.size() != 1) {
            throw new Failure(
                    named.isEmpty()
                            ? "there is no step '" + name + "'"
                                    + Spelling.suggest(
                                                    name,
                                                    all.stream()
                                                            .map(Address::step)
                                                            .toList())
                                            .map(hint -> "; " + hint)
                                            .orElse("")
                            : "'" + name + "' could be "
                                    + named.stream()
                                            .map(step -> step.name() + "/" + step.step())
                                            .collect(joining(" or ")));
        }
        return inWorkflow.get(0);
    }
}
