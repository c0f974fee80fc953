package org.gridloom.exporters.cdf;

import static org.assertj.core.api.Assertions.assertThat;

import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class CdfTargetTest {
    private final Problems report = new Problems();

    private FileTree export(Project project, String grid) {
        return new CdfTarget().export(Designs.resolve(project, grid), report);
    }

    @Test
    void sourcesAndOutputsComeFromTheLinkedViews() {
        FileTree tree =
                export(ProjectFolder.open(Designs.sample("web-analytics")).project(), "prod");
        assertThat(Designs.errors(report)).isEmpty();
        assertThat(tree.text("conf/app_score-campaigns.yml")).isEqualTo("""
                sources:
                  - alias: "sessions"
                    type: "file"
                    path: !path "/data/web/sessions/day=${para_1}"
                    format: "parquet"
                  - alias: "campaigns"
                    type: "reference"
                    table: "web.campaigns"
                outputs:
                  - output_type: "parquet"
                    output: "/data/web/campaign-results"
                """);
        assertThat(tree.text("sql/sql_score-campaigns.sql")).contains("'${cob}' as reported_on");
    }

    @Test
    void sqlSurvivesCdfsCutting() {
        assertThat(CdfSql.prepare(
                        "set a = 1; -- why; not\nselect 'x;y--z', \"\\;\" /* a;b */ from t;\n-- done\n",
                        Address.PROJECT,
                        report))
                .isEqualTo("set a = 1;\n\n-- why; not\nselect 'x\\073y-\\055z', \"\\073\" /* a,b */ from t\n");
    }

    @Test
    void refusesAnOutputThatCdfWouldWriteElsewhere() {
        export(
                Designs.project(
                        "views: {out: {location: '/o/${run:date}', format: parquet}}",
                        "w",
                        "steps: {app: {type: cdf, writes: out, with: {sql: select 1}}}"),
                "");
        assertThat(Designs.errors(report))
                .singleElement()
                .asString()
                .contains("end the location in /run_date=${run:date}");
    }

    @Test
    void forASchedulerTheAppIsASparkJobGivenTheBusinessDate() {
        ResolvedProject design = CdfOnSpark.convert(
                Designs.resolve(
                        ProjectFolder.open(Designs.sample("web-analytics")).project(), "dev"),
                report);
        ResolvedJob job = Designs.job(design, "web-analytics", "score-campaigns");
        assertThat(job.type()).isEqualTo(CoreTypes.SPARK);
        assertThat(job.text(Fields.SPARK_ARGUMENTS)).isEqualTo("app_score-campaigns.yml ${run:date},${run:date-1d}");
        assertThat(design.files().keySet())
                .containsAll(job.items(Fields.SPARK_FILES))
                .containsAll(job.items(Fields.SPARK_JARS));
    }
}
