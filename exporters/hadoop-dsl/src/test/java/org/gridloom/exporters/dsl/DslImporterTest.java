package org.gridloom.exporters.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DslImporterTest {
    @TempDir
    Path folder;

    private Imported imported(String... pathsAndTexts) {
        return Imported.by(new DslImporter(), Designs.write(folder, pathsAndTexts));
    }

    @Test
    void readsARealBuildAndKeepsSetsDefinitionsAndProfiles() {
        Imported imported = imported(
                "gradle.properties",
                "version=1.4\n",
                "build.gradle",
                """
        import org.apache.tools.ant.filters.ReplaceTokens
        buildscript { dependencies { classpath 'org.example:tool:1' } }
        plugins { id 'com.linkedin.gradle.hadoop.HadoopPlugin' version '0.15.22' }
        group 'shop'
        definitionSet defs: [home: '/jobs', twice: true]
        applyUserProfile()
        apply from: 'gradle/flows.gradle'
        hadoopZip { zip('all') { from('src/main/sh') { into 'bin' } } }
        spotless { java { } }
        """,
                "gradle/flows.gradle",
                """
        propertySet('common') { set properties: [jar: "${project.group}-${project.version}.jar"] }
        hadoop {
          workflow('w') {
            commandJob('a') { uses "sh bin/run.sh ${lookupDef('home')}"; baseProperties 'common' }
            if (lookupDef('twice')) { addJob('a', 'b') { depends 'a' } }
            targets 'b'
          }
        }
        """,
                "src/main/profiles/mine.gradle",
                "definitionSet defs: [home: '/user/mine']",
                "src/main/sh/run.sh",
                "true\n");

        assertThat(imported.jobs(GridChoice.DEFAULTS).get("w/w_b.job"))
                .contains(entry("command", "sh bin/run.sh /jobs"), entry("jar", "shop-1.4.jar"));
        assertThat(imported.jobs(new GridChoice("", "mine", Map.of())).get("w/w_a.job"))
                .containsEntry("command", "sh bin/run.sh /user/mine");
        assertThat(imported.project().propertySets().names()).containsExactly("common");
        assertThat(imported.project().files()).containsOnlyKeys("bin/run.sh");
        assertThat(imported.notes())
                .anyMatch(note -> note.contains("'twice' steers"))
                .anyMatch(note -> note.contains("build.gradle:9: 'spotless' is not part"));
    }

    @Test
    void takesOnlyTheFilesThatTheZipWouldHold() {
        Imported imported = imported(
                "build.gradle",
                """
        hadoop { }
        hadoopZip {
          zip('all') {
            exclude '**/secret*'
            from('src') { into 'lib'; include '**/*.pig', 'conf/'; exclude 'old' }
            from('keys') { exclude { it.name.endsWith('.key') } }
          }
        }
        """,
                "src/a.pig",
                "",
                "src/deep/b.pig",
                "",
                "src/old/c.pig",
                "",
                "src/notes.txt",
                "",
                "src/conf/site.xml",
                "",
                "src/conf/secret.xml",
                "",
                "keys/a.key",
                "");

        assertThat(imported.project().files()).containsOnlyKeys("lib/a.pig", "lib/deep/b.pig", "lib/conf/site.xml");
        assertThat(imported.notes()).singleElement().asString().contains("build.gradle:6", "left out");
    }

    @Test
    void automaticBuildsDefinitionFilesBecomeGrids() {
        Imported imported = imported(
                "build.gradle",
                "hadoopDslBuild { }.autoSetup()",
                "src/main/definitions/dev.gradle",
                "definitionSet defs: [root: '/tmp', publish: false, engine: 'pig']",
                "src/main/definitions/live.gradle",
                "definitionSet defs: [root: '/live', publish: true, engine: 'hive']",
                "src/main/gradle/flows.gradle",
                """
        hadoop {
          workflow('w') {
            commandJob('a') { uses "load ${lookupDef('root')}" }
            targets 'a'
            if (lookupDef('publish')) { commandJob('b') { uses 'publish'; depends 'a' }; targets clear: true, targetNames: ['b'] }
          }
          workflow('v') {
            if (lookupDef('engine') == 'pig') { pigJob('q') { uses '/q.pig' } } else { hiveJob('q') { uses '/q.hql' } }
            targets 'q'
          }
        }
        """);
        Map<String, Map<String, String>> dev = imported.jobs(GridChoice.of("dev"));
        Map<String, Map<String, String>> live = imported.jobs(GridChoice.of("live"));

        assertThat(imported.project().grids().names()).containsExactly("dev", "live");
        assertThat(dev).containsOnlyKeys("w/w.job", "w/w_a.job", "v/v.job", "v/v_q.job");
        assertThat(live).containsOnlyKeys("w/w.job", "w/w_a.job", "w/w_b.job", "v/v.job", "v/v_q.job");
        assertThat(List.of(
                        dev.get("w/w_a.job").get("command"),
                        live.get("w/w_a.job").get("command")))
                .containsExactly("load /tmp", "load /live");
        assertThat(List.of(
                        dev.get("v/v_q.job").get("type"), live.get("v/v_q.job").get("type")))
                .containsExactly("pig", "hive");
    }

    @Test
    void takesTheObjectApiAndTextPastedFromAWebPage() {
        Imported imported = imported("flows.gradle", """
        \uFEFFdef query = hiveJob('query') { }\r
        \u00A0\u00A0query.uses('/q.hql') // it's pasted\r
        \u00A0\u00A0query.setParameter('title', 'a\u00A0b')\r
        def flow = workflow('w') { }
        flow.jobs.add(query)
        flow.targets 'query'
        hadoop.workflows.add(flow)
        """);

        assertThat(imported.jobs(GridChoice.DEFAULTS).get("w/w_query.job"))
                .containsOnly(
                        entry("type", "hive"), entry("hive.script", "/q.hql"), entry("hivevar.title", "a\u00A0b"));
    }

    @Test
    void faultInAScriptNamesFileLineAndCause() {
        assertThatThrownBy(() -> imported(
                        "build.gradle",
                        "apply from: 'more.gradle'",
                        "more.gradle",
                        "hadoop {\n  workflow('w') { }\n  workflow('w') { }\n}"))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("more.gradle:3")
                .hasMessageContaining("'w'");
    }

    @Test
    void endlessScriptIsStopped() {
        try (Source source = Source.open(Designs.write(folder, "a.gradle", "while (true) { }"))) {
            assertThatThrownBy(() ->
                            new DslImporter(new ScriptProcess(Duration.ofSeconds(2))).read(source, new Problems()))
                    .hasMessageContaining("still running after 2 seconds");
        }
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void greedyScriptIsStopped() {
        assertThatThrownBy(() -> imported("a.gradle", "def all = new long[1_000_000_000]"))
                .hasMessageContaining("1024 MB");
    }
}
