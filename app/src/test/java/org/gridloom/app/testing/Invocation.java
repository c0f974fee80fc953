package org.gridloom.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import org.gridloom.app.cli.GridloomCommand;

/** One run of the command line. */
public record Invocation(int exitCode, String out, String err) {
    public static Invocation of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = GridloomCommand.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Invocation(exitCode, out.toString(), err.toString());
    }

    public Invocation succeeding() {
        assertThat(exitCode).as(out + err).isZero();
        return this;
    }
}
