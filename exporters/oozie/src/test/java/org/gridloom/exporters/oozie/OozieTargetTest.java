package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.exporters.oozie.values.El;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

class OozieTargetTest {
    private final Problems report = new Problems();

    private FileTree export(Project project, String grid) {
        FileTree tree = new CdfOnSpark(new OozieTarget()).export(Designs.resolve(project, grid), report);
        assertThat(Designs.errors(report)).isEmpty();
        RealOozie.validate(tree);
        return tree;
    }

    private List<String> errors(String settings, String workflow) {
        new OozieTarget().export(Designs.resolve(Designs.project(settings, "w", workflow), ""), report);
        return Designs.errors(report);
    }

    private static List<String> texts(FileTree tree, String file, String tag) {
        return Walk.all(Walk.parse(tree.text(file)), tag).stream()
                .map(Element::getTextContent)
                .toList();
    }

    @Test
    void sampleExportsAsABundleThatDiffersPerGrid() {
        Project sample = ProjectFolder.open(Designs.sample("web-analytics")).project();
        FileTree dev = export(sample, "dev");
        FileTree prod = export(sample, "prod");
        assertThat(prod.files())
                .containsKeys(
                        "bundle.xml",
                        "job.properties",
                        "coordinators/nightly/coordinator.xml",
                        "workflows/web-analytics/traffic-tables/workflow.xml",
                        "files/pig/drop_robots.pig");
        assertThat(texts(prod, "coordinators/nightly/coordinator.xml", "uri-template"))
                .containsExactly("${nameNode}/data/web/raw-clicks/${YEAR}/${MONTH}/${DAY}/${HOUR}");
        assertThat(texts(prod, "coordinators/nightly/coordinator.xml", "start-instance"))
                .containsExactly("${coord:current(-24)}");
        assertThat(prod.text("workflows/web-analytics/traffic-tables/workflow.xml"))
                .contains("<hive2 ", "db=web<");
        assertThat(dev.text("workflows/web-analytics/traffic-tables/workflow.xml"))
                .contains("<hive ", "db=web_dev<");
        assertThat(prod.text("job.properties")).contains("appRoot=${nameNode}/apps/web-analytics\n");
    }

    @Test
    void everyKindOfStepIsAccepted() {
        FileTree tree = export(Designs.project("""
                schedules: {weekly: {workflow: w, cron: 0 9 * * 5-7, start: 2027-01-01, concurrency: 2}}
                bundles: {all: {members: {north: {schedule: weekly, parameters: {region: n}}, south: {schedule: weekly, parameters: {region: s}}}}}
                """, "w", """
                naming: as-written
                requires: region
                steps:
                  1 java: {type: java-process, note: 'a -- b', with: {class: A, arguments: '"x y" ${region}', max-heap: 1G, retries: 2}}
                  end: {type: hadoop-java, with: {class: B, queue: q}}
                  theirs: {external: /apps/other, parameters: {a: b}}
                  mail: {carried: oozie, source: '<email xmlns="uri:oozie:email-action:0.2"><to>a@example.org</to><subject>s</subject><body>b</body></email>'}
                """), "");
        assertThat(tree.text("coordinators/all-south/coordinator.xml"))
                .contains("frequency=\"0 9 * * SUN,FRI,SAT\"", "<value>s</value>");
        assertThat(texts(tree, "workflows/w/workflow.xml", "arg")).containsExactly("x y", "${region}");
    }

    @Test
    void azkabansVariablesAndPropertiesAreTranslated() {
        FileTree tree =
                export(Designs.project("property-files: {a.properties: {properties: {base: /data}}}", "w", """
                naming: as-written
                steps:
                  a: {type: command, properties: {dir: '${base}/in'}, with: {commands: 'run ${dir} ${azkaban.flow.start.year}-${azkaban.flow.start.month} ${azkaban.flow.execid} ${given.later}'}}
                """), "");
        assertThat(texts(tree, "workflows/w/workflow.xml", "argument"))
                .containsExactly("/data/in", "${run_yyyy}-${run_MM}", "${wf:id()}", "${wf:conf('given.later')}");
        assertThat(tree.text("workflows/w/job.properties")).contains("# Also give, with -D: given.later");
    }

    @Test
    void refusesWhatWouldRunDifferently() {
        assertThat(errors(
                        "schedules: {s: {workflow: w, cron: 0 9 31 * *, time-zone: America/New_York, start: 2027-01-01}}",
                        """
                steps:
                  a: {type: command, with: {commands: 'run ${azkaban.flow.projectid} $(new("org.joda.time.DateTime"))'}}
                  b: {type: generic, with: {type: gobblin}}
                """))
                .hasSize(4)
                .anyMatch(error -> error.contains("cron hours in UTC"))
                .anyMatch(error -> error.contains("nothing like ${azkaban.flow.projectid}"))
                .anyMatch(error -> error.contains("would calculate"))
                .anyMatch(error -> error.contains("no action for jobs of type 'gobblin'"));
    }

    @Property(seed = "9", tries = 2000)
    void textAroundAnExpressionEvaluatesToItself(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> parts = List.of("$", "#", "\\", "#{x}", "${a-b}", "{ ", "'", "\"", "x", " ");
        Supplier<String> text = () -> random.ints(random.nextInt(4), 0, parts.size())
                .mapToObj(parts::get)
                .collect(joining());
        String before = text.get();
        String after = text.get();
        String el = El.of(
                before + "${v}" + after, piece -> piece.source().equals("${v}") ? Optional.of("v") : Optional.empty());
        assertThat(RealOozie.evaluate(el, Map.of("v", "V"), Map.of())).isEqualTo(before + "V" + after);
    }
}
