package org.gridloom.exporters.dsl.script;

import groovy.lang.MissingMethodException;
import groovy.lang.MissingPropertyException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerInvocationException;
import org.gridloom.exporters.dsl.Handover;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.FolderListing;
import org.gridloom.model.text.Piece;

/** The process that runs Hadoop DSL scripts. It starts in their folder, and hands over a design or a failure. */
public final class ScriptRunner {
    private static final Pattern WORDS = Pattern.compile("[\\s=,;:<>|()'\"]+");

    private final Scripts scripts;
    private final List<String> entries;
    private final Problems report = new Problems();

    /** A run that a definition steered; the message is its name. */
    static final class SteeredBy extends RuntimeException {
        private static final long serialVersionUID = 1L;

        SteeredBy(String definition) {
            super(definition);
        }
    }

    private ScriptRunner(Scripts scripts, List<String> entries) {
        this.scripts = scripts;
        this.entries = entries;
    }

    /** Takes the folder for the handover, the scripts' folder as the user named it, and the scripts to start with. */
    public static void main(String[] arguments) throws IOException {
        // Nobody waits for this process once the importer is gone.
        ProcessHandle.current()
                .parent()
                .ifPresent(importer -> importer.onExit()
                        .thenRun(() -> Runtime.getRuntime().halt(1))
                        .isDone());
        runIn(
                Path.of("").toAbsolutePath(),
                arguments[1],
                List.of(arguments).subList(2, arguments.length),
                Path.of(arguments[0]));
        Runtime.getRuntime().halt(0);
    }

    /** Runs the scripts of a folder in this process, and so without any limit. */
    public static void runIn(Path folder, String shownFolder, List<String> entries, Path work) throws IOException {
        // The parser that these scripts were written for. The newer one takes minutes over a long nested block.
        System.setProperty("groovy.antlr4", "false");
        try {
            new ScriptRunner(new Scripts(folder, shownFolder), entries)
                    .importAll()
                    .write(work);
        } catch (RuntimeException failure) {
            Handover.writeFailure(
                    work, failure instanceof Failure ? failure.getMessage() : "cannot import the scripts: " + failure);
        }
    }

    /** Turns whatever a script throws into a failure that names its line. */
    static <T> T guarded(Build build, Supplier<T> work) {
        try {
            return work.get();
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvokerInvocationException && thrown.getCause() != null
                    ? thrown.getCause()
                    : thrown;
            if (cause instanceof Steering.Steered steered) {
                throw new SteeredBy(build.definitions().lookupOf(steered.mark()).name());
            }
            if (cause instanceof Failure explained) {
                throw explained;
            }
            String message = cause instanceof MissingMethodException missing
                    ? "there is no method '" + missing.getMethod() + "' here for these arguments"
                    : cause instanceof MissingPropertyException missing
                            ? "there is no variable or property '" + missing.getProperty() + "'"
                            : cause instanceof StackOverflowError
                                    ? "a function calls itself without end"
                                    : cause instanceof AssertionError
                                            ? "an assertion failed: "
                                                    + Scripts.firstLine(String.valueOf(cause.getMessage()))
                                            : Scripts.firstLine(
                                                    Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
            throw new Failure(build.scripts().locate(cause), message.replaceAll("[\\w.]+ with value (?=')", ""));
        }
    }

    private Handover importAll() {
        Build first = run("", name -> false);
        Map<String, Build> plain = new LinkedHashMap<>();
        first.automatic().grids().forEach(grid -> plain.put(grid, plain.isEmpty() ? first : run(grid, name -> false)));
        Map<String, Build> runs =
                new DefinitionSearch(this::run, plain.isEmpty() ? Map.of("", first) : plain).markedRuns();
        Map<String, Project> designs = Ordered.mapValues(
                runs, run -> SetBinding.simplify(converter(run).convert()));
        Project project = plain.isEmpty() ? designs.get("") : new GridMerger(designs).merge(report);

        NavigableMap<String, String> files = new TreeMap<>();
        for (Build run : runs.values()) {
            run.zips()
                    .files(run.file(run.hadoop().setting("buildPath").orElse("azkaban")))
                    .forEach(files::putIfAbsent);
            run.notes().forEach(note -> report.note(Address.PROJECT, note));
            run.definitions().lookedUp().stream()
                    .filter(name -> !run.definitions().marked().contains(name))
                    .forEach(
                            name -> report.note(
                                    Address.PROJECT,
                                    "the definition '" + name
                                            + "' steers the scripts' logic, so its value is baked in, and changing it has no effect"));
        }
        return new Handover(
                withFiles(project, files)
                        .withProfiles(ByName.of(first.profiles().stream()
                                .flatMap(script -> profile(script, first).stream())
                                .toList())),
                files,
                report.list());
    }

    private Converter converter(Build run) {
        return new Converter(
                run,
                lookup -> new Piece.Definition(
                                lookup.set().equals(DefinitionSet.DEFAULT)
                                        ? lookup.name()
                                        : lookup.set() + "/" + lookup.name())
                        .source(),
                report);
    }

    private Build run(String grid, Predicate<String> markedDefinitions) {
        Build build = new Build(scripts, grid, markedDefinitions);
        return guarded(build, () -> {
            entries.forEach(script -> build.apply(build.file(script)));
            boolean builtNothing = Stream.of(Scope.Member.WORKFLOW, Scope.Member.NAMESPACE)
                    .allMatch(member -> build.hadoop().all(member, Scope.class).isEmpty());
            if (builtNothing && build.automatic().isPossible()) {
                build.automatic().setUp();
            } else if (entries.isEmpty()) {
                throw new Failure(
                        "there is no script at the top of the folder; import the folder that holds build.gradle, or one script");
            }
            return build;
        });
    }

    /** The definitions that a user's script changes. */
    private Optional<DefinitionSet> profile(Path script, Build design) {
        Build build = new Build(scripts, "", name -> false);
        Map<String, Object> before = design.definitions().sets().get(DefinitionSet.DEFAULT);
        design.definitions().sets().forEach(build.definitions()::declare);
        try {
            Map<String, Object> after = new LinkedHashMap<>(guarded(build, () -> {
                build.apply(script);
                return build.definitions().sets().get(DefinitionSet.DEFAULT);
            }));
            after.entrySet().removeAll(before.entrySet());
            if (!Ordered.without(build.definitions().sets(), DefinitionSet.DEFAULT)
                    .equals(Ordered.without(design.definitions().sets(), DefinitionSet.DEFAULT))) {
                report.note(
                        Address.of(Address.Kind.PROFILE, Build.stem(script)),
                        "its changes to named definition sets are left out");
            }
            return Optional.of(
                    new DefinitionSet(Build.stem(script), "", Ordered.mapValues(after, converter(build)::definition)));
        } catch (Failure broken) {
            report.warning(Address.PROJECT, "a profile is left out: " + broken.getMessage(), "");
            return Optional.empty();
        }
    }

    /** Adds the sources that jobs name to the files. A workflow that has files in its own folder works there. */
    private Project withFiles(Project project, NavigableMap<String, String> files) {
        return project.withWorkflows(project.workflows().map(workflow -> {
            boolean hasOwnFiles =
                    !files.subMap(workflow.name() + "/", workflow.name() + "0").isEmpty();
            return workflow.withSteps(workflow.steps().map(step -> {
                if (!(step.action() instanceof Job job)) {
                    return step;
                }
                job.fields().values().stream()
                        .flatMap(value -> value.items().stream())
                        .flatMap(WORDS::splitAsStream)
                        .map(word -> word.replaceFirst("^\\./", ""))
                        .filter(word -> RelativePath.isSafe(word)
                                && !FolderListing.isLitter(word)
                                && Files.isRegularFile(scripts.folder().resolve(word), LinkOption.NOFOLLOW_LINKS))
                        .forEach(word -> files.putIfAbsent(word, word));
                return hasOwnFiles ? step.withFolder(workflow.name()) : step;
            }));
        }));
    }
}
