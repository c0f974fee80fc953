package org.gridloom.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.gridloom.app.operations.BugLog;
import org.gridloom.app.operations.Installation;
import org.gridloom.app.window.Designer;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.text.CommandWords;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** The command line's root. Exit 0 means success, 1 an error in the design, the input or the run, and 2 wrong usage. */
public final class GridloomCommand extends Command {
    private static final Map<String, Supplier<Command>> COMMANDS = Map.ofEntries(
            Map.entry("import", ImportCommand::new),
            Map.entry("check", CheckCommand::new),
            Map.entry("export", ExportCommand::new),
            Map.entry("render", RenderCommand::new),
            Map.entry("rehearse", RehearseCommand::new),
            Map.entry("diff", DiffCommand::new),
            Map.entry("launch", LaunchCommand::new),
            Map.entry("preview", PreviewCommand::new),
            Map.entry("connect", ConnectCommand::new),
            Map.entry("submit", SubmitCommand::new),
            Map.entry("status", StatusCommand::new),
            Map.entry("logs", LogsCommand::new),
            Map.entry("suspend", () -> new ControlCommand(Cluster.Control.SUSPEND)),
            Map.entry("resume", () -> new ControlCommand(Cluster.Control.RESUME)),
            Map.entry("kill", () -> new ControlCommand(Cluster.Control.KILL)),
            Map.entry("rerun", RerunCommand::new),
            Map.entry("backfill", BackfillCommand::new),
            Map.entry("views", ViewsCommand::new));

    private final Supplier<Optional<Path>> project = path("PROJECT", false, "A project's folder.");

    private GridloomCommand() {
        super("Opens the designer, on PROJECT if one is given.");
        spec().name("gridloom")
                .version(Installation.nameAndVersion())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Shows the version.")
                        .build());
    }

    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        // Spares picocli the loading of converters that no command uses.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        // Declaring every command takes a noticeable part of a small export's time.
        Map<String, Command> commands = new TreeMap<>();
        COMMANDS.keySet().stream()
                .filter(name ->
                        arguments.length == 0 || !COMMANDS.containsKey(arguments[0]) || name.equals(arguments[0]))
                .forEach(name -> commands.put(name, COMMANDS.get(name).get()));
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

    /** Every command with its options, for a shell's completion. */
    public static CommandLine whole() {
        GridloomCommand root = new GridloomCommand();
        new TreeMap<>(COMMANDS)
                .forEach((name, command) ->
                        root.spec().addSubcommand(name, command.get().spec()));
        return new CommandLine(root.spec());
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
        } catch (CommandLine.ParameterException wrongUsage) {
            throw wrongUsage;
        } catch (RuntimeException | Error unexpected) {
            command.err().println(BugLog.ofUser().report(unexpected));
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
                + ", so the designer cannot open. The commands work without one, for example:\n  "
                + Installation.command() + " export "
                + CommandWords.quote(example) + " --target azkaban --out workflow.zip");
    }
}
