package org.gridloom.exporters.oozie.kite;

import static java.util.stream.Collectors.joining;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.oozie.values.UriTemplates;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedView;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.OozieTimes;

/**
 * Writes a scheduled job's coordinator, workflow and description.
 *
 * @param metastore the URI of Hive's metastore; may be empty
 * @param jars the names of the application's jars
 */
record ScheduledJob(
        KiteJob job,
        ResolvedSchedule schedule,
        KiteTiming timing,
        String metastore,
        List<String> jars,
        Problems report) {
    static final String ROOT = "kiteAppRoot";
    static final String METASTORE = "hive.metastore.uris";

    private static final String CURRENT = "${coord:current(0)}";

    void writeTo(FileTree tree, ResolvedProject design) {
        job.ports().forEach(this::check);
        Address address = job.step().address();
        tree.add("schedules/" + job.name() + ".json", description(), address);
        tree.add(
                "oozie/coordinators/" + job.name() + "/coordinator.xml",
                coordinator().document(),
                address);
        tree.add(
                "oozie/workflows/" + job.name() + "/workflow.xml",
                workflow(RelativePath.fileName(
                                job.jars(design).stream().findFirst().orElse("")))
                        .document(),
                address);
    }

    private void check(KiteJob.Port port) {
        ResolvedView view = port.view();
        if (view.storage() != View.Storage.KITE || !view.location().contains("?")) {
            report.error(
                    port.address().at("location"),
                    "a scheduled Kite job needs a view URI",
                    "give it storage 'kite', and a location like view:hive:shop/sales?day=${run:date:dd}");
        }
        if (view.settings().recordClass().isBlank()) {
            report.error(
                    port.address().at("record-class"),
                    "Kite needs the class of its records",
                    "fill in the one that the job declares");
        }
        Interval frequency = view.frequency().orElse(timing.period());
        if (port.isInput() && timing.ofInput(frequency).isEmpty()) {
            report.error(
                    port.address().at("frequency"),
                    "Kite has no cron for every " + frequency.text(),
                    "use minutes, hours or one day");
        } else if (frequency.roughMinutes() < timing.period().roughMinutes()) {
            report.warning(
                    job.step().address(),
                    "it runs every " + timing.period().text() + ", and gets only " + frequency.text() + " of '"
                            + view.name() + "'",
                    "leave the finer parts of the date out of the view's URI");
        }
    }

    private String description() {
        return Json.text(Json.object(
                "name",
                job.name(),
                "jobclass",
                job.jobClass(),
                "starttime",
                time(timing.start()),
                "frequency",
                timing.cron(),
                "views",
                job.ports().stream()
                        .map(port -> Json.object(
                                "name",
                                port.name(),
                                "uri",
                                uri(port),
                                "frequency",
                                timingOf(port).cron(),
                                "type",
                                port.view().settings().recordClass(),
                                "isinput",
                                port.isInput()))
                        .toList()));
    }

    private Xml coordinator() {
        Xml datasets = new Xml("datasets");
        Xml inputs = new Xml("input-events");
        Xml outputs = new Xml("output-events");
        Map<String, String> configuration = new LinkedHashMap<>(Map.of(ROOT, variable(ROOT)));
        configuration.put("coordNominalTime", "${coord:nominalTime()}");
        for (KiteJob.Port port : job.ports()) {
            String event = (port.isInput() ? "datain_" : "dataout_") + identifier(port);
            datasets.add(new Xml("dataset")
                    .attribute("name", "ds_" + identifier(port))
                    .attribute("frequency", timingOf(port).frequency())
                    .attribute("initial-instance", time(timingOf(port).start()))
                    .attribute("timezone", "UTC")
                    .add("uri-template", withMetastore(uri(port)))
                    .add("done-flag", ""));
            (port.isInput() ? inputs : outputs)
                    .add(new Xml(port.isInput() ? "data-in" : "data-out")
                            .attribute("name", event)
                            .attribute("dataset", "ds_" + identifier(port))
                            .add("instance", CURRENT));
            configuration.put(
                    "coord_" + identifier(port),
                    "${coord:" + (port.isInput() ? "dataIn" : "dataOut") + "('" + event + "')}");
        }
        return new Xml("coordinator-app")
                .attribute("name", job.jobClass())
                .attribute("xmlns", "uri:oozie:coordinator:0.4")
                .attribute("frequency", timing.cron())
                .attribute("start", time(timing.start()))
                .attribute("end", schedule.end().map(ScheduledJob::time).orElse("3000-01-01T00:00Z"))
                .attribute("timezone", "UTC")
                .addUnlessEmpty(new Xml("controls")
                        .addUnlessEmpty(
                                "timeout",
                                schedule.timeout()
                                        .map(wait -> Long.toString(wait.roughMinutes()))
                                        .orElse(""))
                        .addEach(
                                "concurrency",
                                schedule.concurrency().stream()
                                        .mapToObj(Integer::toString)
                                        .toList()))
                .addUnlessEmpty(datasets)
                .addUnlessEmpty(inputs)
                .addUnlessEmpty(outputs)
                .add(new Xml("action")
                        .add(new Xml("workflow")
                                .add("app-path", variable(ROOT) + "/oozie/workflows/" + job.name())
                                .add(Xml.properties("configuration", configuration))));
    }

    private Xml workflow(String jar) {
        boolean isSpark = job.job().is(KiteTypes.SPARK);
        Map<String, String> settings = new LinkedHashMap<>(Map.of(ROOT, variable(ROOT)));
        settings.put("workflowNominalTime", variable("coordNominalTime"));
        settings.putAll(metastore.isEmpty() ? Map.of() : Map.of(METASTORE, metastore));
        job.ports().forEach(port -> settings.put("wf_" + identifier(port), variable("coord_" + identifier(port))));
        Xml body = (isSpark ? new Xml("spark").attribute("xmlns", "uri:oozie:spark-action:0.1") : new Xml("java"))
                .add("job-tracker", variable("jobTracker"))
                .add("name-node", variable("nameNode"))
                .add(Xml.properties(
                        "configuration",
                        Ordered.merged(
                                isSpark
                                        ? Map.of("oozie.action.sharelib.for.spark", "spark,hive2")
                                        : Map.of("oozie.action.sharelib.for.java", "hive2"),
                                settings)));
        if (isSpark) {
            body.add("master", "yarn-cluster")
                    .add("name", job.name())
                    .add("class", "org.kitesdk.apps.spark.spi.scheduled.SparkScheduledJobMain")
                    .add("jar", variable(ROOT) + "/lib/" + jar)
                    .add(
                            "spark-opts",
                            settings.entrySet().stream()
                                            .map(setting -> "--conf spark.hadoop." + setting.getKey() + "="
                                                    + setting.getValue() + " ")
                                            .collect(joining())
                                    + "--jars "
                                    + jars.stream()
                                            .map(name -> variable(ROOT) + "/lib/" + name)
                                            .collect(joining(",")));
        } else {
            body.add("main-class", "org.kitesdk.apps.spi.oozie.OozieScheduledJobMain");
        }
        ActionSettings own = job.step().oozie();
        String kill = Names.unused("kill", job.name()::equals);
        String end = Names.unused("end", job.name()::equals);
        return new Xml("workflow-app")
                .attribute("name", job.name())
                .attribute("xmlns", "uri:oozie:workflow:0.5")
                .add(new Xml("start").attribute("to", job.name()))
                .add(new Xml("action")
                        .attribute("name", job.name())
                        .attribute("retry-max", own.retries().isEmpty() ? "2" : own.retries())
                        .attribute("retry-interval", own.retryInterval().isEmpty() ? "1" : own.retryInterval())
                        .add(body.add("arg", job.name()))
                        .add(new Xml("ok").attribute("to", end))
                        .add(new Xml("error").attribute("to", kill)))
                .add(new Xml("kill").attribute("name", kill).add("message", job.name() + " failed"))
                .add(new Xml("end").attribute("name", end));
    }

    private KiteTiming timingOf(KiteJob.Port port) {
        return port.view()
                .frequency()
                .filter(any -> port.isInput())
                .flatMap(timing::ofInput)
                .orElse(timing);
    }

    private String uri(KiteJob.Port port) {
        String uri = UriTemplates.of(port.view().location(), text -> text, port.address(), report);
        if (uri.contains("${\"")) {
            report.error(
                    port.address().at("location"), "Kite fills in only padded dates", "use yyyy, MM, dd, HH and mm");
        }
        return uri;
    }

    /** Oozie's server has no Hive settings of its own. */
    private String withMetastore(String uri) {
        return metastore.isEmpty()
                ? uri
                : uri.replaceFirst(
                        "^view:hive:(?!//)",
                        Matcher.quoteReplacement("view:hive://"
                                + metastore.replaceFirst(",.*", "").replaceFirst("^\\w+://", "") + "/"));
    }

    private static String identifier(KiteJob.Port port) {
        return port.name().replace('.', '_');
    }

    private static String variable(String name) {
        return "${" + name + "}";
    }

    private static String time(ZonedDateTime time) {
        return OozieTimes.time(time.toInstant(), ZoneOffset.UTC);
    }
}
