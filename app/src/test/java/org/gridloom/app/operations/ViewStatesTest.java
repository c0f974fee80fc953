package org.gridloom.app.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.gridloom.app.testing.Invocation;
import org.gridloom.app.testing.OnSandbox;
import org.gridloom.app.testing.SharedSandbox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chain of three views on the sandbox's real HDFS. */
class ViewStatesTest {
    @TempDir
    Path folder;

    private static List<String> states(String out) {
        return out.lines()
                .filter(line -> line.contains("  /tmp/"))
                .map(line -> line.replaceFirst("  /tmp/\\S+ ", ""))
                .toList();
    }

    private static List<String> computed(String out) {
        return out.lines()
                .filter(line -> line.startsWith("Computing "))
                .map(line -> line.split(" ", -1)[1])
                .toList();
    }

    @Test
    void chainGoesThroughEveryStateAndOnlyWhatMustRunsAgain() throws Exception {
        OnSandbox project = new OnSandbox(folder, "states")
                .write(
                        """
      views:
        raw: {location: '/tmp/states/raw/${run:date}'}
        clean: {location: '/tmp/states/clean/${run:date}'}
        report: {location: '/tmp/states/report/${run:date}'}
      """,
                        "workflows/w.yaml",
                        """
      steps:
        wash: {type: command, reads: raw, writes: clean, with: {commands: 'sh bin/wash.sh ${view:clean}'}}
        sum: {type: command, after: wash, reads: clean, writes: report, with: {commands: 'sh bin/sum.sh ${view:report}'}}
      """,
                        "files/bin/wash.sh",
                        "echo washed | hadoop fs -put -f - $1/part",
                        "files/bin/sum.sh",
                        "echo one | hadoop fs -put -f - $1/part");
        Function<List<String>, Invocation> views = more -> project.run(
                "views",
                Stream.concat(Stream.of("--date", "2024-06-01"), more.stream()).toArray());
        Supplier<List<String>> states =
                () -> states(views.apply(List.of()).succeeding().out());
        Supplier<List<String>> materialize = () ->
                computed(views.apply(List.of("--materialize")).succeeding().out());

        assertThat(states.get()).hasSize(3).allMatch(state -> state.endsWith("nodata: the folder does not exist"));
        Invocation withoutInput = views.apply(List.of("--materialize"));
        assertThat(computed(withoutInput.out())).isEmpty();
        assertThat(withoutInput.exitCode()).isEqualTo(1);
        OnSandbox.storage().touch("/tmp/states/raw/2024-06-01/_SUCCESS");
        assertThat(states.get()).contains("raw nodata: it holds no file with data");
        SharedSandbox.put("/tmp/states/raw/2024-06-01/part", "a");

        assertThat(materialize.get()).containsExactly("clean", "report");
        assertThat(states.get())
                .containsExactlyInAnyOrder("raw materialized", "clean materialized", "report materialized");
        assertThat(materialize.get()).isEmpty();

        project.edit("files/bin/sum.sh", "one", "two");
        assertThat(states.get()).contains("clean materialized", "report stale: its transformation has changed");
        assertThat(materialize.get()).containsExactly("report");
        assertThat(SharedSandbox.lines("/tmp/states/report/2024-06-01")).containsExactly("two");

        assertThat(states(views.apply(List.of("--invalidate", "--view", "clean"))
                        .succeeding()
                        .out()))
                .containsExactly("clean stale: it was invalidated");
        assertThat(states.get()).contains("report stale: its input clean is stale");
        assertThat(computed(views.apply(List.of("--materialize", "--view", "clean"))
                        .succeeding()
                        .out()))
                .containsExactly("clean");
        assertThat(states.get()).contains("clean materialized", "report stale: its input clean is newer");
    }
}
