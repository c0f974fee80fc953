package org.gridloom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.gridloom.app.testing.Invocation;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OozieToAzkabanTest {
    @TempDir
    Path folder;

    private Invocation export(String action) {
        Designs.write(
                folder.resolve("source"),
                "job.properties",
                "root=/user/${user.name}\noozie.coord.application.path=${root}/app",
                "run.sh",
                "echo",
                "coordinator.xml",
                """
                <coordinator-app xmlns="uri:oozie:coordinator:0.4" name="c" frequency="60" start="2027-01-01T00:00Z" end="2028-01-01T00:00Z" timezone="UTC">
                  <action><workflow><app-path>${root}/app</app-path><configuration>
                    <property><name>day</name><value>${coord:formatTime(coord:dateOffset(coord:nominalTime(), -1, 'DAY'), 'yyyyMMdd')}</value></property>
                  </configuration></workflow></action>
                </coordinator-app>""",
                "workflow.xml",
                """
                <workflow-app xmlns="uri:oozie:workflow:0.5" name="load"><start to="a"/>
                  <action name="a">%s<ok to="b"/><error to="kill"/></action>
                  <action name="b"><pig><prepare><delete path="${root}/out"/></prepare><script>/a.pig</script><param>DAY=${day}</param></pig><ok to="end"/><error to="kill"/></action>
                  <kill name="kill"><message>no</message></kill><end name="end"/>
                </workflow-app>""".formatted(action));
        Invocation.of("import", folder.resolve("source"), "--out", folder.resolve("project"))
                .succeeding();
        return Invocation.of(
                "export", folder.resolve("project"), "--target", "azkaban", "--out", folder.resolve("out"));
    }

    @Test
    void actionsDatesAndPropertiesGetTheirTwins() {
        Invocation export = export(
                "<shell xmlns='uri:oozie:shell-action:0.3'><exec>echo</exec><argument>it's two</argument><argument>${wf:id()}</argument></shell>");

        export.succeeding();
        Map<String, String> files = Designs.contents(folder.resolve("out"));
        assertThat(files.get("a.job")).contains("command=echo \"it's two\" \"${azkaban.flow.execid}\"");
        assertThat(files.get("b-prepare.job"))
                .contains("dependencies=a", "command=hadoop fs -rm -r -f \"${root}/out\"");
        assertThat(files.get("b.job")).contains("type=pig", "dependencies=b-prepare", "param.DAY=${day}");
        assertThat(String.join("", files.values()))
                .contains("day=${run.date.minus1d_yyyyMMdd}", "root=/user/${azkaban.flow.submituser}");
        assertThat(export.err()).contains("no schedule and no wait for data");
    }

    @Test
    void whatHasNoTwinIsAnError() {
        Invocation export = export(
                "<email xmlns='uri:oozie:email-action:0.2'><to>a@example.org</to><subject>s</subject><body>b</body></email>");

        assertThat(export.exitCode()).isEqualTo(1);
        assertThat(export.err()).contains("step load/a: Azkaban has nothing like Oozie's email action");
    }
}
