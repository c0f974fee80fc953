package org.gridloom.exporters.azkaban;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.text.CommandWords;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.RunDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunDatesTest {
    private static final List<String> FORMATS =
            List.of(RunDate.ISO_DATE, "yyyyMMddHHmm", "yy/M/d H", "yyyy-MM-ddTHH:mm:ssZ", "yyyy_MM.01");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-31T00:00",
                "2024-02-29T23:59",
                "2000-03-01T08:09",
                "2100-03-01T00:30",
                "2019-12-31T12:00"
            })
    void scriptAgreesWithTheModel(LocalDateTime businessDate) throws IOException, InterruptedException {
        Random random = new Random(businessDate.getYear());
        RunDates dates = new RunDates();
        Map<String, String> expected = new HashMap<>();
        for (int count = 0; count < 500; count++) {
            RunDate date = new RunDate(
                    Stream.generate(() -> randomShift(random))
                            .limit(random.nextInt(5))
                            .toList(),
                    FORMATS.get(random.nextInt(FORMATS.size())));
            expected.put(dates.variable(date), date.valueAt(businessDate));
        }
        expected.remove("${run.date}");
        Designs.write(folder, RunDates.SCRIPT, RunDates.script());
        String command = StringSubstitutor.replace(dates.command().orElseThrow(), RunDates.parameters(businessDate));
        ProcessBuilder builder = new ProcessBuilder(CommandWords.split(command))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JOB_OUTPUT_PROP_FILE", "output");
        Process awk = builder.start();
        String printed = new String(awk.getInputStream().readAllBytes(), UTF_8);
        assertThat(awk.waitFor()).as(printed).isZero();
        JsonNode output = new ObjectMapper().readTree(folder.resolve("output").toFile());
        Map<String, String> actual = new HashMap<>();
        output.forEachEntry((name, value) -> actual.put("${" + name + "}", value.asText()));
        assertThat(actual).isEqualTo(expected);
    }

    @Test
    void dateJobIsAddedOnlyWhereADateIsShiftedOrFormatted() {
        assertThat(export((design, report) -> Deployment.of(design, report).files(), "${run:date}")
                        .files())
                .isEqualTo(export(new AzkabanTarget(), "${run:date}").files());
        RealAzkaban azkaban = RealAzkaban.load(
                export((design, report) -> Deployment.of(design, report).files(), "${run:date:yyyy}"), folder);
        assertThat(azkaban.flows()).containsOnlyKeys("w");
        assertThat(azkaban.graph("w")).containsEntry("w_a", Set.of(RunDates.JOB));
    }

    private static Interval randomShift(Random random) {
        int reach = random.nextBoolean() ? 3 : 2000;
        return new Interval(random.nextInt(-reach, reach), Interval.Unit.values()[random.nextInt(4)]);
    }

    private static FileTree export(Target target, String date) {
        String workflow = "steps: {a: {type: command, with: {commands: 'echo " + date + "'}}}";
        return target.export(Designs.resolve(Designs.project("", "w", workflow), ""), new Problems());
    }
}
