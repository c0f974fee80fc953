package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.NeededFiles;
import org.gridloom.exporters.api.Target;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;

/** Exports a design's CDF apps in CDF's installed layout. CDF schedules nothing, so the other steps are left out. */
public final class CdfTarget implements Target {
    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        FileTree tree = new FileTree(report);
        Map<String, List<CdfJob>> byHome = new LinkedHashMap<>();
        Map<String, FileContent> carried = new TreeMap<>();
        for (CdfJob job : apps(design, report)) {
            addApp(new CdfApp(job), tree);
            byHome.computeIfAbsent(job.home(), home -> new ArrayList<>()).add(job);
            carried.putAll(NeededFiles.of(job.job(), job.step().folder(), design.files()));
        }
        if (byHome.values().stream().flatMap(List::stream).anyMatch(CdfJob::isImported)) {
            carried.putAll(design.files());
        }
        if (byHome.isEmpty()) {
            report.error(Address.PROJECT, "there is no CDF app to export", "add one, or choose another target");
        }
        boolean hasScript =
                carried.keySet().stream().map(RelativePath::fileName).anyMatch(Launcher.SCRIPT::equals);
        if (hasScript) {
            report.note(
                    Address.PROJECT,
                    "the project has its own " + Launcher.SCRIPT + ", so the generated script is "
                            + Launcher.SPARE_SCRIPT);
        }
        FileFinder projectFiles = new FileFinder(design.files().keySet());
        byHome.forEach((home, apps) -> {
            SharedFiles shared = new SharedFiles(apps, projectFiles);
            String script = "scripts/" + (hasScript ? Launcher.SPARE_SCRIPT : Launcher.SCRIPT);
            tree.add(RelativePath.join(home, script), Launcher.script(), Address.PROJECT);
            tree.add(RelativePath.join(home, "conf/" + SharedFiles.ENVIRONMENT), shared.environment(), Address.PROJECT);
            tree.add(RelativePath.join(home, SharedFiles.RESOURCES), shared.resources(), Address.PROJECT);
        });
        carried.forEach((path, content) -> {
            boolean madeFromIt = Set.of(SqlFiles.INIT, SharedFiles.ENVIRONMENT, SharedFiles.RESOURCES)
                            .contains(RelativePath.fileName(path))
                    || RelativePath.fileName(path).startsWith("tsql_");
            if (!(madeFromIt && tree.files().containsKey(path))) {
                tree.add(path, content, Address.PROJECT);
            }
        });
        return tree;
    }

    private static List<CdfJob> apps(ResolvedProject design, Problems report) {
        List<CdfJob> apps = new ArrayList<>();
        for (ResolvedWorkflow workflow : design.workflows().values()) {
            List<CdfJob> own = workflow.steps().stream()
                    .flatMap(step -> CdfJob.of(design, step, report).stream())
                    .toList();
            long others = workflow.steps().stream()
                            .filter(step -> !(step.work() instanceof Work.MarkDone))
                            .count()
                    - own.size();
            if (others > 0) {
                report.note(
                        workflow.address(),
                        "CDF runs only CDF apps, so this export leaves out " + Words.count(others, "other step"));
            }
            apps.addAll(own);
        }
        return apps;
    }

    private static void addApp(CdfApp app, FileTree tree) {
        CdfJob job = app.job();
        Map<String, FileContent> files = new TreeMap<>(app.sql().files());
        files.put("conf/" + app.yamlName(), FileContent.of(app.yaml()));
        files.put("conf/" + Launcher.optionsName(job.code()), FileContent.of(Launcher.options(app)));
        TestSetup.of(app).ifPresent(sql -> files.put("setup/" + TestSetup.name(job.code()), sql));
        files.forEach((path, content) -> tree.add(
                RelativePath.join(job.home(), path), content, job.step().address()));
        if (app.arguments().size() > 1) {
            job.report()
                    .note(
                            job.step().address(),
                            "start CDF app '" + job.code() + "' with the values of " + String.join(",", app.arguments())
                                    + " as its date argument");
        }
    }
}
