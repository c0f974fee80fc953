package org.gridloom.exporters.oozie;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gridloom.exporters.api.Request;
import org.gridloom.exporters.api.views.Transformation;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/**
 * One workflow, exported to be run once from a new folder.
 *
 * @param path what starts it, within the files
 */
public record Launch(SortedMap<String, FileContent> files, Manifest manifest, String path, StartProperties properties) {
    /** Reports what keeps it from running. */
    public static Launch of(ResolvedProject design, Request request, Request.Once once, Problems report) {
        return prepare(design, request, once, true, report);
    }

    /** The same for a run that has its properties already. */
    public static Launch again(ResolvedProject design, Request request, Request.Once once, Problems report) {
        return prepare(design, request, once, false, report);
    }

    static SortedMap<String, FileContent> withManifest(Map<String, FileContent> files, Manifest manifest) {
        return new TreeMap<>(Ordered.with(files, Manifest.FILE, FileContent.of(manifest.text())));
    }

    private static Launch prepare(
            ResolvedProject whole, Request request, Request.Once once, boolean isFirst, Problems report) {
        ResolvedProject design = Transformation.recording(once.slice().of(whole, once.workflow()), whole);
        Application application = new Application(
                design, Layout.uploaded(design, request.parameters().keySet()), report);
        new DocumentChecks(application).check();
        WrittenWorkflow root = application.workflows().get(once.workflow());
        StartProperties start = StartProperties.of(application, root.path(), List.of(once.workflow()), request);
        if (isFirst) {
            start.require(root, Set.of(), report);
        }
        Manifest manifest = Manifest.of(application, Manifest.Purpose.RUN).with(once.slice());
        return new Launch(
                withManifest(application.tree().files(), manifest),
                manifest,
                root.path(),
                start.dated(root, date -> date.valueAt(once.businessDate())));
    }
}
