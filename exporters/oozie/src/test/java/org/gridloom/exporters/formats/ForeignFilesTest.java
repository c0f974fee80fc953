package org.gridloom.exporters.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.dsl.DslImporter;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Someone else's files reach nothing outside their folder. */
class ForeignFilesTest {
    private static final String SECRET = "kept-outside";

    private final Problems report = new Problems();

    @TempDir
    Path folder;

    private void assertStaysInside(Format format, String... pathsAndTexts) {
        Designs.write(folder.resolve("source"), pathsAndTexts);
        ResolvedProject design = Resolver.resolve(format.importIn(folder, report), GridChoice.DEFAULTS, report);
        for (Format target : Format.values()) {
            Destination.write(target.export(design, report), folder.resolve("out/a/b/" + target));
        }
        Map<String, String> all = Designs.contents(folder);
        all.keySet().removeIf(path -> path.startsWith("outside/") || path.startsWith("source/"));
        assertThat(all.keySet())
                .anyMatch(path -> path.startsWith("out/"))
                .allMatch(path -> path.matches("(project|out/a/b/[A-Z2_]+)/.*"));
        assertThat(all.values()).noneMatch(text -> text.contains(SECRET));
        assertThat(report.list()).noneMatch(problem -> problem.text().contains(SECRET));
    }

    @BeforeEach
    void writeWhatLiesOutside() {
        Designs.write(
                folder,
                "outside/secret",
                SECRET,
                "outside/init.sql",
                SECRET,
                "outside/sql_a.sql",
                SECRET,
                "outside/datasets.xml",
                "<datasets><dataset name='d'><uri-template>" + SECRET + "</uri-template></dataset></datasets>");
    }

    @Test
    void oozieFetchesNoDtdSchemaOrInclude() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            String url = "http://localhost:" + server.getLocalPort() + "/x";
            String app = """
                    <!DOCTYPE workflow-app SYSTEM 'URL' [<!ENTITY % more SYSTEM 'URL'> %more;]>
                    <workflow-app xmlns='uri:oozie:workflow:0.5' xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' name='..'>
                      <start to='a'/>
                      <action name='a'><own xmlns='urn:own' xsi:schemaLocation='urn:own URL'>
                        <include xmlns='http://www.w3.org/2001/XInclude' href='../outside/secret' parse='text'/></own><ok to='b'/><error to='end'/></action>
                      <action name='b'><pig><script>../outside/secret</script><file>../../outside/secret</file></pig><ok to='c'/><error to='end'/></action>
                      <action name='c'><sub-workflow><app-path>URL</app-path></sub-workflow><ok to='end'/><error to='end'/></action>
                      <end name='end'/>
                    </workflow-app>""".replace("URL", url);
            // The second is copied, and so is held against the schemas as it stands.
            CompletableFuture<Void> contact = CompletableFuture.runAsync(() -> refuseOne(server));
            assertStaysInside(
                    Format.OOZIE,
                    "workflow.xml",
                    app,
                    "broken/workflow.xml",
                    app.replace("<ok to='end'/>", ""),
                    "coordinator.xml",
                    """
                    <coordinator-app xmlns='uri:oozie:coordinator:0.4' name='../../c' frequency='60' start='2027-01-01T00:00Z' end='2028-01-01T00:00Z' timezone='UTC'>
                      <datasets><include>../outside/datasets.xml</include></datasets>
                      <action><workflow><app-path>..</app-path></workflow></action>
                    </coordinator-app>""");
            assertThat(report.list())
                    .anyMatch(problem -> problem.text().matches(".*broken/workflow.xml:7: Oozie's schema refuses.*"));
            assertThat(contact).isNotDone();
        }
    }

    private static void refuseOne(ServerSocket server) {
        try {
            server.accept().close();
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    @Test
    void azkabanJobsNameNoFileOutside() {
        assertStaysInside(
                Format.AZKABAN,
                "a.job",
                "type=pig\npig.script=../outside/secret\nclasspath=../../outside/*," + folder + "/outside/secret",
                "b.job",
                "type=command\ncommand=cat ../../outside/secret\nworking.dir=../outside\ndependencies=a");
    }

    @Test
    void flowNodesCannotBeNamedIntoAnotherFolder() {
        assertStaysInside(Format.AZKABAN2, "w.flow", """
                nodes:
                  - {name: ../../up, type: command, config: {command: !!javax.script.ScriptEngineManager sh ../outside/secret}}
                  - {name: ../.., type: flow, nodes: [{name: ../../../inner, type: noop}]}
                """);
        assertThat(Designs.errors(report)).anyMatch(error -> error.contains("'../../up.job' cannot be a file's path"));
    }

    @Test
    void cdfPathsAreOnlyText() {
        assertStaysInside(
                Format.CDF,
                "conf/app_a.yml",
                "sql_resource_root: ../outside\nsql_init: true\nsources: [{alias: ../../x, type: file, path: !path ../outside/secret}]",
                "conf/app_...yml",
                "sql_resource_root: ../../..",
                "sql/sql_...sql",
                "select 1 --driver");
    }

    @Test
    void recognisingAScriptDoesNotRunIt() {
        Designs.write(folder, "source/build.gradle", "new File('" + folder + "/ran').text = ''; hadoop { }");
        try (Source source = Source.open(folder.resolve("source"))) {
            assertThat(new DslImporter()).matches(importer -> importer.recognises(source) && importer.runsCode());
        }
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void aBuildsZipTakesNoFileFromOutside() {
        assertStaysInside(Format.HADOOP_DSL, "run.sh", "true", "build.gradle", """
                hadoop { workflow('w') { commandJob('a') { uses 'cat ../outside/secret' }; targets 'a' } }
                hadoopZip { zip('all') { from '../outside'; from('run.sh') { into '../../..' } } }
                """);
    }
}
