package org.gridloom.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.Designer;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.text.CommandWords;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line's root. Exit 0 means success, 1 an error in the design, the input or the run, and 2 wrong usage. */
@Command(
        name = "gridloom",
        mixinStandardHelpOptions = true,
        description = "Opens the designer, on PROJECT if one is given.")
public final class GridloomCommand implements Callable<Integer> {
    private static final Map<String, Supplier<Callable<Integer>>> COMMANDS = Map.of(
            "import",
            ImportCommand::new,
            "check",
            CheckCommand::new,
            "export",
            ExportCommand::new,
            "submit",
            SubmitCommand::new);

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", arity = "0..1", description = "A project's folder.")
    private Optional<Path> project = Optional.empty();

    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine line = new CommandLine(new GridloomCommand());
        line.getCommandSpec()
                .version("Gridloom "
                        + Objects.requireNonNullElse(
                                GridloomCommand.class.getPackage().getImplementationVersion(), "(not packaged)"));
        // Reading a command's options takes time, so only the one that is asked for is loaded.
        boolean named = arguments.length > 0 && COMMANDS.containsKey(arguments[0]);
        (named ? Set.of(arguments[0]) : new TreeSet<>(COMMANDS.keySet()))
                .forEach(name -> line.addSubcommand(name, COMMANDS.get(name).get()));
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof Failure)) {
                        throw failure;
                    }
                    err.println(failure.getMessage());
                    return 1;
                });
        line.registerConverter(
                ExportFormat.class,
                word -> Words.parse(ExportFormat.class, word)
                        .orElseThrow(() -> new CommandLine.TypeConversionException("'" + word + "' is not one of "
                                + Stream.of(ExportFormat.values())
                                        .map(Words::of)
                                        .collect(joining(", ")))));
        try {
            return line.execute(arguments);
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public Integer call() {
        if (project.isPresent() && !Files.exists(project.get()) && project.get().getNameCount() == 1) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "'" + project.get() + "' is neither a command nor a project's folder");
        }
        boolean needsDisplay = !System.getProperty("os.name").matches("(Mac|Windows).*");
        if (needsDisplay && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw noDisplay("There is no display");
        }
        if (!Designer.open(project)) {
            throw noDisplay("The display cannot be used");
        }
        return 0;
    }

    private Failure noDisplay(String cause) {
        String example = project.or(() -> Installation.samples().stream().findFirst())
                .map(Path::toString)
                .orElse("PROJECT");
        return new Failure(cause
                + ", so the designer cannot open. The commands work without one, for example:\n  ./gridloom export "
                + CommandWords.quote(example) + " --target azkaban --out workflow.zip");
    }
}
