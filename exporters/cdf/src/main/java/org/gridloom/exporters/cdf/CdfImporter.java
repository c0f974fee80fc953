package org.gridloom.exporters.cdf;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** Reads CDF apps. CDF knows no order among them, so each becomes a workflow of its own. All other files travel along. */
public final class CdfImporter implements Importer {
    private static final Pattern APP = Pattern.compile("app_(.+)\\.yml");

    static String codeOf(String path) {
        return APP.matcher(RelativePath.fileName(path)).replaceFirst("$1");
    }

    @Override
    public boolean recognises(Source source) {
        return !apps(source).isEmpty();
    }

    @Override
    public Project read(Source source, Problems report) {
        UnusedFiles unused = new UnusedFiles(source.files());
        // The export writes this script anew.
        source.files().entrySet().stream()
                .filter(file ->
                        Set.of(Launcher.SCRIPT, Launcher.SPARE_SCRIPT).contains(RelativePath.fileName(file.getKey()))
                                && CdfJob.text(file.getValue()).equals(Launcher.script()))
                .forEach(file -> unused.take(file.getKey()));
        ViewImport views = new ViewImport();
        List<Workflow> workflows = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (String path : apps(source)) {
            // Each workflow is a file, and some file systems ignore case.
            String name = Names.unused(
                    codeOf(path).replaceAll("[^\\w-]", "-"), taken -> names.contains(taken.toLowerCase(Locale.ROOT)));
            names.add(name.toLowerCase(Locale.ROOT));
            workflows.add(Workflow.named(name)
                    .withNaming(Workflow.Naming.AS_WRITTEN)
                    .withStep(new AppImport(source, path, Address.step(name, name), unused, report).read(views)));
        }
        return Project.named(source.name())
                .withWorkflows(ByName.of(workflows))
                .withViews(views.all())
                .withFiles(unused.rest());
    }

    private static List<String> apps(Source source) {
        return source.files().keySet().stream()
                .filter(path -> APP.matcher(RelativePath.fileName(path)).matches())
                .toList();
    }
}
