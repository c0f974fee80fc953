package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.oozie.kite.KiteTarget;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.junit.jupiter.api.Test;

class PackagingTest {
    private final Problems report = new Problems();

    private FileTree export(Target target, Project project, String grid) {
        FileTree tree = target.export(Designs.resolve(project, grid), report);
        assertThat(Designs.errors(report)).isEmpty();
        RealOozie.validate(tree);
        return tree;
    }

    private static Project sample(String name) {
        return ProjectFolder.open(Designs.sample(name)).project();
    }

    private static String compact(String json) {
        return json.replaceAll("\\s*\\n\\s*| (?=[:{}\\]])|(?<=:) ", "");
    }

    @Test
    void kiteSampleHasTheInstalledLayout() {
        FileTree tree = export(new KiteTarget(), sample("kite-sales"), "prod");

        assertThat(tree.files().keySet())
                .containsExactly(
                        "conf/app.properties",
                        "lib/sales-app.jar",
                        "oozie/bundle.xml",
                        "oozie/coordinators/predict/coordinator.xml",
                        "oozie/coordinators/rollup/coordinator.xml",
                        "oozie/workflows/predict/workflow.xml",
                        "oozie/workflows/rollup/workflow.xml",
                        "schedules/predict.json",
                        "schedules/rollup.json",
                        "streaming/collect.json");
        assertThat(tree.text("conf/app.properties").lines())
                .containsExactlyInAnyOrder(
                        "kafka.metadata.broker.list=kafka-1.example:9092,kafka-2.example:9092",
                        "kafka.zookeeper.connect=zookeeper.example:2181",
                        "spark.executor.memory=2g",
                        "hadoop.mapreduce.map.memory.mb=2048",
                        "kite.job.collect.spark.rdd.compress=true",
                        "kite.job.rollup.hadoop.mapreduce.reduce.memory.mb=4096");
        assertThat(compact(tree.text("schedules/rollup.json")))
                .contains(
                        "\"starttime\":\"2027-02-01T02:00Z\",\"frequency\":\"0 2 * * *\"",
                        "{\"name\":\"raw.sales\",\"uri\":\"view:hive:shop/sales?year=${YEAR}&month=${MONTH}&day=${DAY}\",\"frequency\":\"0 2 * * *\",\"type\":\"com.example.sales.Sale\",\"isinput\":true}");
        assertThat(compact(tree.text("streaming/collect.json")))
                .contains(
                        "\"streams\":[{\"name\":\"till.events\",\"props\":{\"kite.topic.name\":\"till-events\"}}]",
                        "\"uri\":\"dataset:hive:shop/sales\"");
        assertThat(tree.text("oozie/coordinators/rollup/coordinator.xml"))
                .contains(
                        "name=\"ds_raw_sales\" frequency=\"${coord:days(1)}\"",
                        "${coord:dataIn('datain_raw_sales')}",
                        "${coord:dataOut('dataout_totals')}");
        assertThat(tree.text("oozie/workflows/rollup/workflow.xml"))
                .contains("OozieScheduledJobMain", "<name>wf_raw_sales</name>", "<arg>rollup</arg>");
        assertThat(tree.text("oozie/workflows/predict/workflow.xml"))
                .contains(
                        "SparkScheduledJobMain",
                        "--conf spark.hadoop.wf_totals=${coord_totals}",
                        "<jar>${kiteAppRoot}/lib/sales-app.jar</jar>");
        assertThat(tree.text("oozie/bundle.xml")).contains("hdfs://namenode.example:8020/apps/sales");
    }

    @Test
    void kiteRefusesWhatItWouldRunDifferently() {
        Project project = sample("kite-sales")
                .updateWorkflow(
                        "reports",
                        workflow -> workflow.updateStep(
                                "predict",
                                step -> step.withLink(Link.after("rollup"))
                                        .withReads(List.of(new ViewUse("totals", -6, 0)))));

        new KiteTarget()
                .export(
                        Designs.resolve(
                                project.withSchedules(project.schedules()
                                        .update("nightly", schedule -> schedule.withCron("0 2 5 * *"))),
                                "prod"),
                        report);

        assertThat(Designs.errors(report))
                .hasSize(3)
                .anyMatch(error -> error.contains("regardless of its links"))
                .anyMatch(error -> error.contains("only the run's own instance"))
                .anyMatch(error -> error.contains("on no fixed weekday, day or month"));
    }

    @Test
    void schedoscopeSampleHoldsItsWorkflowAndAClauseForEachComputedView() {
        FileTree tree = export(new SchedoscopeTarget(), sample("schedoscope-prices"), "");

        assertThat(tree.files().keySet())
                .containsExactly(
                        "transformations/price-index.scala",
                        "transformations/price-list.scala",
                        "workflows/shop/prices/hive/cheapest.hql",
                        "workflows/shop/prices/lib/price-functions.jar",
                        "workflows/shop/prices/workflow.xml");
        assertThat(tree.text("workflows/shop/prices/workflow.xml"))
                .contains("<script>${appRoot}/hive/cheapest.hql</script>");
        String clause = tree.text("transformations/price-list.scala");
        assertThat(clause).contains("\"shop\", \"prices\",\n    oozieWFPath(\"shop\", \"prices\")\n");
        assertThat(Walk.all(Walk.parse(tree.text("workflows/shop/prices/workflow.xml")), "name"))
                .hasSize(4)
                .allSatisfy(required -> assertThat(clause).contains("\"" + required.getTextContent() + "\" -> "));
        assertThat(tree.text("transformations/price-index.scala"))
                .contains(
                        "\"/hdp/dev/finance/oozie/workflows/finance/price-index\"",
                        "\"month\" -> java.time.LocalDateTime.of(year.v.get.toInt, month.v.get.toInt, 1, 0, 0).format(java.time.format.DateTimeFormatter.ofPattern(\"yyyy-MM\"))");
    }
}
