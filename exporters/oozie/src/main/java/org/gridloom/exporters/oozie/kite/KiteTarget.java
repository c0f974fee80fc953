package org.gridloom.exporters.oozie.kite;

import static java.util.stream.Collectors.groupingBy;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.oozie.OozieTarget;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedSchedule;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.Placeholders;

/** Exports Kite jobs as an installed Kite application: each runs by itself, and they are linked through their views alone. */
public final class KiteTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        KiteSettings settings = new KiteSettings(design, report);
        Map<String, List<KiteJob>> byRoot = new LinkedHashMap<>();
        design.roots().forEach(root -> byRoot.put(root, jobsOf(design, root, report)));
        List<KiteJob> jobs = byRoot.values().stream().flatMap(List::stream).toList();
        Set<String> names = new HashSet<>();
        jobs.stream()
                .filter(job -> !Names.isIdentifier(job.name()) || !names.add(job.name()))
                .forEach(job -> report.error(
                        job.step().address(),
                        "a Kite job's name starts with a letter, and no other job has it",
                        "rename it"));
        if (jobs.isEmpty()) {
            report.error(Address.PROJECT, "there is no Kite job to export", "add one");
        }
        List<String> jars = jobs.stream()
                .flatMap(job -> job.jars(design).stream())
                .distinct()
                .toList();
        jars.stream()
                .filter(design.files()::containsKey)
                .forEach(jar -> tree.add(
                        "lib/" + RelativePath.fileName(jar), design.files().get(jar), Address.PROJECT));
        List<String> jarNames =
                jars.stream().map(RelativePath::fileName).distinct().toList();
        Map<String, List<ResolvedSchedule>> byWorkflow =
                design.schedules().stream().collect(groupingBy(ResolvedSchedule::workflow));
        Map<String, Optional<KiteTiming>> timings = new HashMap<>();
        List<Xml> coordinators = new ArrayList<>();
        byRoot.forEach((root, own) -> own.forEach(job -> {
            List<ResolvedSchedule> schedules = byWorkflow.getOrDefault(root, List.of());
            if (job.job().is(KiteTypes.STREAMING)) {
                stream(job, settings.add(job, design.workflow(root).parameters()), tree, report);
            } else if (schedules.size() != 1) {
                report.error(
                        job.step().address(),
                        "a scheduled Kite job needs exactly one schedule, and its workflow has " + schedules.size(),
                        "schedule the workflow once");
            } else {
                Map<String, String> seen = settings.add(
                        job,
                        Ordered.merged(
                                design.workflow(root).parameters(),
                                schedules.get(0).parameters()));
                timings.computeIfAbsent(root, none -> KiteTiming.of(schedules.get(0), report))
                        .ifPresent(timing -> new ScheduledJob(
                                        job,
                                        schedules.get(0),
                                        timing,
                                        seen.getOrDefault("hadoop." + ScheduledJob.METASTORE, ""),
                                        jarNames,
                                        report)
                                .writeTo(tree, design));
                coordinators.add(new Xml("coordinator")
                        .attribute("name", job.name())
                        .add("app-path", "${" + ScheduledJob.ROOT + "}/oozie/coordinators/" + job.name()));
            }
        }));
        settings.text().ifPresent(text -> tree.add("conf/app.properties", text, Address.PROJECT));
        if (!coordinators.isEmpty()) {
            tree.add(
                    "oozie/bundle.xml",
                    bundle(design, report).addAll(coordinators).document(),
                    Address.PROJECT);
        }
        return tree;
    }

    private static List<KiteJob> jobsOf(ResolvedProject design, String root, Problems report) {
        List<KiteJob> jobs = new ArrayList<>();
        for (ResolvedStep step : design.withChildren(root).stream()
                .flatMap(workflow -> workflow.steps().stream())
                .filter(step -> !(step.work() instanceof Work.MarkDone))
                .toList()) {
            if (step.work() instanceof ResolvedJob job && job.type().isKiteJob()) {
                jobs.add(KiteJob.of(design, step, job, report));
            } else if (!(step.work() instanceof Work.Child)) {
                report.error(
                        step.address(),
                        "a Kite application holds only Kite jobs",
                        "remove it, or choose another target");
            }
            if (!step.isPlain() || step.links().stream().anyMatch(link -> link.kind() != Link.Kind.ORDER)) {
                report.error(
                        step.address().at("after"),
                        "Kite would start it regardless of its links",
                        "let it read a view that the earlier job writes");
            }
        }
        return jobs;
    }

    private static void stream(KiteJob job, Map<String, String> settings, FileTree tree, Problems report) {
        Map<Boolean, List<KiteJob.Port>> isTopic = job.ports().stream()
                .collect(Collectors.partitioningBy(port -> port.view().storage() == View.Storage.KAFKA));
        for (KiteJob.Port port : job.ports()) {
            if (port.view().storage() != View.Storage.KAFKA
                    && (port.isInput() || port.view().storage() != View.Storage.KITE)) {
                report.error(
                        job.step().address(),
                        "a streaming job reads Kafka topics, and writes those or Kite datasets; '"
                                + port.view().name() + "' is not such a one",
                        "change the view's storage");
            }
            if (Placeholders.mayHaveAny(port.view().location())) {
                report.error(
                        port.address().at("location"),
                        "a streaming job has no run whose date could fill this in",
                        "link it to the whole dataset, such as dataset:hive:shop/clicks");
            }
        }
        Stream.of("kafka.metadata.broker.list", "kafka.zookeeper.connect")
                .filter(name ->
                        !settings.containsKey(name) && !isTopic.get(true).isEmpty())
                .forEach(name -> report.error(
                        job.step().address(),
                        "Kite needs the property " + name,
                        "set it on the job, or in a property file"));
        tree.add(
                "streaming/" + job.name() + ".json",
                Json.text(Json.object(
                        "name",
                        job.name(),
                        "jobclass",
                        job.jobClass(),
                        "streams",
                        isTopic.get(true).stream()
                                .map(port -> Json.object(
                                        "name",
                                        port.name(),
                                        "props",
                                        Json.object(
                                                "kite.topic.name", port.view().location())))
                                .toList(),
                        "views",
                        isTopic.get(false).stream()
                                .map(port -> Json.object(
                                        "name", port.name(), "uri", port.view().location()))
                                .toList())),
                job.step().address());
        report.note(
                job.step().address(),
                "Oozie does not start it; give spark-submit the class org.kitesdk.apps.spark.spi.streaming.SparkStreamingJobMain, the application's folder and '"
                        + job.name() + "'");
    }

    private static Xml bundle(ResolvedProject design, Problems report) {
        Grid grid = design.grid();
        if (!OozieTarget.serverZone(grid, report).equals(ZoneOffset.UTC)) {
            report.error(
                    Address.of(Address.Kind.GRID, grid.name()).at("time-zone"),
                    "Kite needs an Oozie that counts time in UTC",
                    "choose another grid");
        }
        Map<String, String> known = new LinkedHashMap<>();
        known.put(
                ScheduledJob.ROOT,
                grid.deployPath().startsWith("/") && !grid.fileSystem().isEmpty()
                        ? grid.fileSystem().replaceFirst("/$", "") + grid.deployPath()
                        : "");
        known.put("oozie.libpath", "${" + ScheduledJob.ROOT + "}/lib");
        known.put("nameNode", grid.fileSystem());
        known.put("jobTracker", grid.resourceManager());
        Xml parameters = new Xml("parameters");
        known.forEach((name, value) -> {
            parameters.add(new Xml("property").add("name", name).addUnlessEmpty("value", value));
            if (value.isEmpty()) {
                report.warning(
                        Address.PROJECT, "the grid does not give " + name, "give it when the bundle is submitted");
            }
        });
        report.note(
                Address.PROJECT,
                "upload the export to kiteAppRoot, and submit oozie/bundle.xml with oozie.use.system.libpath=true; the server needs Kite's URI handler");
        return new Xml("bundle-app")
                .attribute("name", Names.identifier(design.name()))
                .attribute("xmlns", "uri:oozie:bundle:0.2")
                .add(parameters);
    }
}
