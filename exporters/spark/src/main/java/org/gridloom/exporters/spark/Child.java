package org.gridloom.exporters.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;

/** A process in a {@link Scratch} folder, whose lines go to a listener on a thread of their own. */
final class Child {
    private final Process process;
    private final CompletableFuture<Void> output;

    Child(Scratch scratch, List<String> command, Consumer<String> listener) throws IOException {
        try {
            process = scratch.process(command).start();
        } catch (IOException failed) {
            scratch.discard();
            throw failed;
        }
        output = CompletableFuture.runAsync(
                () -> process.inputReader(UTF_8).lines().forEach(listener),
                reading -> new Thread(reading, "child output").start());
    }

    /** Returns the exit code once every line is heard. An interrupt ends the process. */
    int await() throws InterruptedException, IOException {
        try {
            output.get();
            return process.waitFor();
        } catch (ExecutionException unreadable) {
            throw new IOException(unreadable.getCause());
        } finally {
            end();
        }
    }

    void end() {
        IOUtils.closeQuietly(process.getOutputStream());
    }
}
