package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Oozie's versions, time zones, and the settings that only it knows. */
class SettingsTest {
    private static final String EVERY_SETTING = """
            oozie:
              global: {job-xml: [/conf/site.xml], configuration: {queue: etl}}
              credentials: {warehouse: {type: hive2, properties: {hive2.jdbc.url: 'jdbc:hive2://h'}}}
              sla: {should-end: '${30 * MINUTES}', nominal-time: '${run:date:yyyy-MM-ddTHH:mmZ}'}
              defaults: {owner: shop}
              job-properties: {oozie.libpath: /lib}
            steps:
              query:
                type: oozie-hive2
                with: {jdbc-url: 'jdbc:hive2://h', query: 'select "${owner}"', password: '${secret:hive}'}
                oozie: {credentials: warehouse, retries: 2, retry-interval: 1, sla: {nominal-time: 2027-01-01T00:00Z, should-end: 5}}
              count: {type: spark, after: query, with: {application: /a.py}}
            """;

    private static FileTree export(String settings, String workflow) {
        Problems report = new Problems();
        FileTree tree =
                new OozieTarget().export(Designs.resolve(Designs.project(settings, "w", workflow), "g"), report);
        assertThat(Designs.errors(report)).isEmpty();
        RealOozie.validate(tree);
        return tree;
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0.5, 0.2, 0.2, job-tracker",
        "4.3.1, 0.5, 0.2, 0.2, job-tracker",
        "5.2.1, 1.0, 1.0, 1.0, resource-manager"
    })
    void schemasFollowTheGridsVersion(String version, String workflow, String hive, String spark, String endpoint) {
        FileTree tree = export("grids: {g: {oozie-version: '" + version + "'}}", EVERY_SETTING);

        assertThat(tree.text("workflows/w/workflow.xml"))
                .contains(
                        "workflow:" + workflow,
                        "hive2-action:" + hive,
                        "spark-action:" + spark,
                        "<" + endpoint + ">",
                        "cred=\"warehouse\" retry-max=\"2\"",
                        "<sla:should-end>${30 * MINUTES}<",
                        "<password>${secret_hive}<");
        assertThat(tree.text("workflows/w/config-default.xml")).contains("<value>shop</value>");
        assertThat(tree.text("workflows/w/job.properties"))
                .contains("oozie.libpath=/lib")
                .doesNotContain("owner");
    }

    @Test
    void whatTheGridsVersionLacksIsAnError() {
        assertThat(Imports.problems(Designs.project("grids: {g: {oozie-version: 4.2}}", "w", EVERY_SETTING), "g"))
                .anyMatch(
                        problem -> problem.startsWith(
                                "error step w/query: the grid's Oozie 4.2 does not know uri:oozie:hive2-action:0.2, which came with 4.3"));
    }

    @Test
    void timesAreWrittenInTheServersOffset() {
        FileTree tree = export("""
                grids: {g: {time-zone: GMT+0530}}
                views: {v: {location: '/v/${run:date}'}}
                schedules: {s: {workflow: w, cron: 0 9 * * *, time-zone: UTC, start: 2027-01-01}}
                """, "steps: {a: {type: no-op, reads: v}}");

        assertThat(tree.text("coordinators/s/coordinator.xml"))
                .contains(
                        "frequency=\"${coord:days(1)}\" start=\"2027-01-01T14:30+0530\"",
                        "T00:00+0530\" timezone=\"GMT+05:30\"");
    }

    @Property(seed = "14", tries = 200)
    void coordinatorsOfALocalCronFireAtItsVeryTimes(@ForAll long seed) {
        Random random = new Random(seed);
        Function<List<String>, String> any = options -> options.get(random.nextInt(options.size()));
        String cron = String.join(
                " ",
                any.apply(List.of("0", "15,45")),
                any.apply(List.of("9", "0,23", "12")),
                any.apply(List.of("* * *", "* * MON", "* * 1-5", "1,15 * *", "28 3,10 *")));
        ResolvedSchedule schedule = Designs.resolve(
                        Designs.project(
                                "schedules: {s: {workflow: w, cron: '%s', time-zone: %s, start: %s, end: 2029-01-01}}"
                                        .formatted(
                                                cron,
                                                any.apply(List.of(
                                                        "America/New_York", "Australia/Sydney", "Asia/Kolkata")),
                                                LocalDate.of(2027, 1, 1).plusDays(random.nextInt(365))),
                                "w",
                                "steps: {a: {type: no-op}}"),
                        "")
                .schedules()
                .get(0);

        List<ResolvedSchedule> parts = LocalCron.forOozie(schedule, ZoneOffset.UTC, new Problems());

        assertThat(parts).allMatch(part -> part.frequency() instanceof ResolvedSchedule.Every);
        assertThat(parts.stream().flatMap(part -> part.runsFrom(Instant.EPOCH)).sorted())
                .containsExactlyElementsOf(schedule.runsFrom(Instant.EPOCH).toList());
    }
}
