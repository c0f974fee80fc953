package org.gridloom.exporters.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.spark.SparkCommand.Option;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class SparkJobTest {
    private static final String SUMS =
            "steps: {sums: {type: spark, with: {application: /a.jar, class: A, arguments: '%s'}}}";

    private final Problems problems = new Problems();

    private SparkCommand command(Project project, String grid, String job) {
        ResolvedProject design = Designs.resolve(project, grid);
        LaunchInputs request =
                new LaunchInputs(LocalDateTime.of(2024, 3, 1, 7, 0), Map.of(), secret -> Optional.empty());
        return SparkJob.find(design, job).command(design, request, problems);
    }

    @Test
    void cdfAppFindsItsSettingsBesideTheLocalDriver() {
        SparkCommand command = command(
                Designs.project("", "w", "steps: {app: {type: cdf, with: {jar: /cdf.jar, sql: select 1}}}"), "", "app");
        assertThat(command.arguments()).containsExactly("app_app.yml", "2024-03-01");
        assertThat(command.files()).containsKeys("app_app.yml", "env.properties");
        assertThat(command.environment()).containsEntry("CONFIG_SPARK_MASTER", "local");
    }

    @Test
    void kiteStreamingJobGetsItsInstalledApplication() {
        SparkCommand command =
                command(ProjectFolder.open(Designs.sample("kite-sales")).project(), "", "collect");
        assertThat(Designs.errors(problems)).isEmpty();
        assertThat(command.arguments()).containsExactly(".", "collect");
        assertThat(command.files())
                .containsKeys(command.application(), "streaming/collect.json", "conf/app.properties");
        assertThat(command.options()).contains(Option.setting("spark.rdd.compress", "true"));
    }

    @Test
    void jobWithoutAMasterGoesToTheGridsYarn() {
        Project project = Designs.project("grids: {prod: {spark-home: /opt/spark}}", "w", SUMS.formatted("x"));
        assertThat(command(project, "prod", "sums").options())
                .contains(new Option("--master", "yarn"), new Option("--deploy-mode", "cluster"));
    }

    @Test
    void jobOfAChildGetsWhatItsParentPasses() {
        Project project = Designs.project(
                "",
                "parent",
                "parameters: {area: emea}\nsteps: {call: {workflow: child, parameters: {region: '${area}-1'}}}",
                "child",
                SUMS.formatted("${region} ${azkaban.flow.start.hour}"));
        assertThat(command(project, "", "child/sums").arguments()).containsExactly("emea-1", "07");
    }

    @Test
    void nameOfTwoJobsIsRefused() {
        Project project = Designs.project("", "a", SUMS.formatted("x"), "b", SUMS.formatted("y"));
        assertThatThrownBy(() -> command(project, "", "sums")).hasMessageContaining("choose a/sums, b/sums");
    }
}
