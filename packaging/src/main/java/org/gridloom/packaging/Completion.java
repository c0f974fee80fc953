package org.gridloom.packaging;

import java.util.List;
import java.util.stream.Stream;
import org.gridloom.app.cli.GridloomCommand;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.design.Words;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Prints the script with which bash and zsh complete commands, options and targets. */
public final class Completion {
    private Completion() {}

    public static void main(String[] arguments) {
        System.out.print(script());
    }

    static String script() {
        CommandLine root = GridloomCommand.whole();
        root.getSubcommands().values().forEach(command -> offerTargets(command.getCommandSpec()));
        return AutoComplete.bash(root.getCommandName(), root);
    }

    private static void offerTargets(CommandSpec command) {
        OptionSpec target = command.findOption("--target");
        if (target != null) {
            List<String> targets =
                    Stream.of(ExportFormat.values()).map(Words::of).toList();
            command.remove(target)
                    .addOption(target.toBuilder().completionCandidates(targets).build());
        }
    }
}
