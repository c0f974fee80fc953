package org.gridloom.model.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.gridloom.model.data.HiveDdl;
import org.gridloom.model.data.SampleFile;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Fuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserFuzzTest {
    private static final LocalDateTime DATE = LocalDateTime.of(2027, 1, 31, 2, 0);

    @Test
    void placeholdersAndCommands() {
        Fuzzer.run(1000, fuzzer -> {
            String text = fuzzer.mutate(
                    "sh 'a b' \"${def:root}/${run:date-1d+2h:yyyy/MM/ddTHH}\" $${def:x} ${view:v@-1} ${secret:s} ${wf:id()} | wc");
            List<Piece> pieces = Placeholders.parse(text);
            assertThat(Placeholders.parse(Placeholders.rewrite(text, Piece::source)))
                    .isEqualTo(pieces);
            assertThat(Placeholders.at(Placeholders.escape(text), DATE)).isEqualTo(text);
            Placeholders.at(text, DATE);
            CommandWords.shellSyntaxIn(text);
            assertThat(CommandWords.split(text))
                    .doesNotContain("")
                    .allMatch(word -> CommandWords.quote(word).length() >= word.length());
        });
    }

    @Test
    void conditionsAndExpressions() {
        Fuzzer.run(1000, fuzzer -> {
            String text = fuzzer.mutate(
                    fuzzer.oneOf(
                            List.of(
                                    "one_success && (${count:rows} > 0 || !${a:b} == 'x')",
                                    "${wf:actionData('load')['n'] eq 1 and wf:lastErrorNode() eq 'load' or 'a' ne wf:transition('b')}")));
            AzkabanCondition condition = new AzkabanCondition(text);
            condition.macros();
            condition.strangeOperand();
            assertThat(condition.jobs()).allMatch(text::contains);
            assertThat(NodeMentions.rename(text, UnaryOperator.identity())).isEqualTo(text);
        });
    }

    @Test
    void timesAndIntervals() {
        Fuzzer.run(300, fuzzer -> {
            BusinessDate.parse(fuzzer.mutate("2027 - 01 - 31 14:00").replace(" - ", "-"))
                    .ifPresent(date -> {
                        assertThat(BusinessDate.parse(BusinessDate.text(date))).contains(date);
                        BusinessDate.throughItsDay("", date);
                    });
            Interval.parse(fuzzer.mutate("12 weeks"))
                    .ifPresent(interval -> assertThat(interval.after(DATE)).isAfter(DATE));
            OozieTimes.parseFrequency(fuzzer.mutate("${coord:days(1)}"));
            OozieTimes.parseTime(fuzzer.mutate("2027-01-31T02:00+0100"))
                    .ifPresent(time -> OozieTimes.time(time.toInstant(), ZoneOffset.UTC));
            OozieTimes.parseServerZone(fuzzer.mutate(fuzzer.oneOf(List.of("GMT+05:30", "Europe/Istanbul"))));
        });
    }

    @Test
    void cron() {
        Fuzzer.run(
                1000,
                fuzzer -> CronSchedule.parse(fuzzer.mutate(fuzzer.oneOf(List.of(
                                "0 6 * * MON-FRI",
                                "*/5 1,2 1 2 0-6/2",
                                "0 0 3 ? * 2#1 2027",
                                "0 0 3 L * ?",
                                "0 1 1 ? 1 1,7"))))
                        .ifPresent(cron -> {
                            cron.fiveFields();
                            cron.quartz();
                            assertThat(cron.runsFrom(DATE.atZone(ZoneOffset.UTC))
                                            .limit(2))
                                    .allMatch(run -> !run.toLocalDateTime().isBefore(DATE));
                        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 1 1 ? 1 1,7#", "0 6 * * MON-FRI-", "0 6 * * 0-6/2-", "0 0 3 L * ?\0"})
    void cronThatTheLibraryMisjudgesIsRefused(String text) {
        assertThat(CronSchedule.parse(text)).isEmpty();
    }

    @Test
    void sampleFilesAndTheirDdl() {
        Fuzzer.run(300, fuzzer -> {
            View view = SampleFile.read(
                    View.named("v")
                            .withLocation("/data")
                            .withPartitions(Map.of("day", "${run:date}"))
                            .withDelimiter(fuzzer.oneOf(List.of("", "", fuzzer.mutate("\\001")))),
                    "sample.csv",
                    FileContent.of(fuzzer.mutate("id,name,day\n1,\"a, b\",2027-01-31\n2,c,2027-02-01\n")));
            View typed = view.withFields(
                    view.fields().map(field -> field.withType(fuzzer.mutate("map<string,decimal(8,2)>"))));
            Problems problems = new Problems();
            assertThat(HiveDdl.of(
                            Resolver.resolve(typed, Project.named("p"), GridChoice.DEFAULTS, problems), DATE, problems))
                    .isNotEmpty();
        });
    }
}
