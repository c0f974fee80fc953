package org.gridloom.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.Designer;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.text.CommandWords;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** The command line's root. Exit 0 means success, 1 an error in the design, the input or the run, and 2 wrong usage. */
public final class GridloomCommand extends Command {
    private final Supplier<Optional<Path>> project = path("PROJECT", false, "A project's folder.");

    private GridloomCommand() {
        super("Opens the designer, on PROJECT if one is given.");
        spec().name("gridloom")
                .version("Gridloom "
                        + Objects.requireNonNullElse(
                                GridloomCommand.class.getPackage().getImplementationVersion(), "(not packaged)"))
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Shows the version.")
                        .build());
    }

    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        // Spares picocli the loading of converters that no command uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Map<String, Command> commands = new TreeMap<>(Map.of(
                "import",
                new ImportCommand(),
                "check",
                new CheckCommand(),
                "export",
                new ExportCommand(),
                "launch",
                new LaunchCommand(),
                "submit",
                new SubmitCommand()));
        GridloomCommand root = new GridloomCommand();
        commands.forEach((name, command) -> root.spec().addSubcommand(name, command.spec()));
        try {
            return new CommandLine(root.spec())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setExecutionStrategy(parsed -> {
                        if (CommandLine.printHelpIfRequested(parsed)) {
                            return 0;
                        }
                        return runReporting(
                                parsed.hasSubcommand()
                                        ? commands.get(parsed.subcommand()
                                                .commandSpec()
                                                .name())
                                        : root);
                    })
                    .execute(arguments);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int runReporting(Command command) {
        try {
            return command.run();
        } catch (Failure | IOException | InvalidPathException expected) {
            command.err().println(expected.getMessage());
        } catch (OutOfMemoryError full) {
            command.err().println("there is not enough memory; allow more, as with GRIDLOOM_JAVA_OPTIONS=-Xmx4g");
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
        }
        return 1;
    }

    @Override
    int run() {
        project.get()
                .filter(path -> !Files.exists(path) && path.getNameCount() == 1)
                .ifPresent(path -> {
                    throw wrongUsage("'" + path + "' is neither a command nor a project's folder");
                });
        boolean needsDisplay = !System.getProperty("os.name").matches("(Mac|Windows).*");
        if (needsDisplay && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw noDisplay("There is no display");
        }
        if (!Designer.open(project.get())) {
            throw noDisplay("The display cannot be used");
        }
        return 0;
    }

    private Failure noDisplay(String cause) {
        String example = project.get()
                .or(() -> Installation.samples().stream().findFirst())
                .map(Path::toString)
                .orElse("PROJECT");
        return new Failure(cause
                + ", so the designer cannot open. The commands work without one, for example:\n  ./gridloom export "
                + CommandWords.quote(example) + " --target azkaban --out workflow.zip");
    }
}
