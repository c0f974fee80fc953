package org.gridloom.app.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.app.operations.ExportFormat;
import org.gridloom.model.design.Words;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/** A command and its arguments. They are declared in code, since reading picocli's annotations takes a third of a small export's time. */
abstract class Command {
    private final CommandSpec spec = CommandSpec.create();

    Command(String description) {
        spec.usageMessage().description(description).sortOptions(false);
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Shows this help.")
                .build());
    }

    /** Returns the exit code. */
    abstract int run() throws IOException, InterruptedException;

    final CommandSpec spec() {
        return spec;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    final Supplier<Optional<Path>> path(String label, boolean required, String help) {
        Supplier<Optional<String>> argument = positional("0", label, required, help);
        return () -> argument.get().map(Path::of);
    }

    /** The argument after the path. */
    final Supplier<Optional<String>> word(String label, boolean required, String help) {
        return positional("1", label, required, help);
    }

    private Supplier<Optional<String>> positional(String index, String label, boolean required, String help) {
        PositionalParamSpec argument = PositionalParamSpec.builder()
                .index(index)
                .arity(required ? "1" : "0..1")
                .required(required)
                .paramLabel(label)
                .type(String.class)
                .description(help)
                .build();
        spec.addPositional(argument);
        return () -> Optional.ofNullable(argument.getValue());
    }

    final Supplier<Optional<String>> option(String name, String label, String help) {
        OptionSpec option = add(
                OptionSpec.builder(name).paramLabel(label).type(String.class).description(help));
        return () -> Optional.ofNullable(option.getValue());
    }

    final Supplier<String> required(String name, String label, String help) {
        return add(OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .required(true)
                .description(help))::getValue;
    }

    final BooleanSupplier flag(String name, String help) {
        OptionSpec option = add(OptionSpec.builder(name).type(boolean.class).description(help));
        return () -> Boolean.TRUE.equals(option.getValue());
    }

    final Supplier<Map<String, String>> pairs(String name, String help) {
        OptionSpec option = add(OptionSpec.builder(name)
                .paramLabel("NAME=VALUE")
                .type(Map.class)
                .auxiliaryTypes(String.class, String.class)
                .description(help));
        return () -> Objects.requireNonNullElse(option.getValue(), Map.of());
    }

    final ExportFormat format(String word) {
        return Words.parse(ExportFormat.class, word)
                .orElseThrow(() -> wrongUsage("'" + word + "' is not a target; choose " + formats()));
    }

    static String formats() {
        return Stream.of(ExportFormat.values()).map(Words::of).collect(joining(", "));
    }

    private OptionSpec add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        spec.addOption(option);
        return option;
    }
}
