package org.gridloom.exporters.oozie.importing;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.exporters.oozie.OozieTarget;
import org.gridloom.exporters.oozie.WorkflowFrame;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.xml.Remainder;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DatasetSettings;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Origin;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.View;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.design.WorkflowSettings;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.Resolver;

/** Exports a freshly read design, compares that with the originals, and stores in each element what would otherwise be lost. */
final class RemainderImport {
    private static final Pattern IN_ACTION = Pattern.compile("action:([^/]+)/(?!ok$|error$).*");

    private final OozieFiles files;
    private final Map<String, Xml> written;
    private final Map<String, Integer> misfitFiles = new TreeMap<>();
    private final Map<String, Set<String>> misfitActions = new TreeMap<>();
    private final Project project;

    RemainderImport(OozieFiles files, Project bare) {
        this.files = files;
        this.written = OozieTarget.documents(Resolver.resolveUnchecked(bare, GridChoice.DEFAULTS, new Problems()));
        Map<String, Remainder> kept = new HashMap<>();
        Function<String, Remainder> keptOf = file -> kept.computeIfAbsent(file, path -> compare(path, Set.of()));
        // Views take their own entries first. The rest of a dataset file goes to its first view.
        ByName<View> views = bare.views().map(view -> {
            Origin origin = view.oozie().origin();
            String label = (origin.schema().equals(DatasetSettings.INLINE) ? "datasets/" : "") + "dataset:"
                    + origin.nameOr(view.name());
            return view.withOozie(view.oozie()
                    .withOrigin(origin.withKept(keptOf.apply(origin.file()).take(label))));
        });
        Function<Origin, Origin> rest = origin -> origin.withKept(
                Ordered.merged(origin.kept(), keptOf.apply(origin.file()).takeRest()));
        this.project = bare.with()
                .workflows(bare.workflows().map(this::workflow))
                .schedules(bare.schedules()
                        .map(schedule -> schedule.withOozie(schedule.oozie()
                                .withOrigin(rest.apply(schedule.oozie().origin())))))
                .bundles(bare.bundles()
                        .map(bundle -> bundle.withOozie(bundle.oozie()
                                .withOrigin(rest.apply(bundle.oozie().origin())))))
                .views(views.map(view -> view.withOozie(
                        view.oozie().withOrigin(rest.apply(view.oozie().origin())))))
                .build();
    }

    Project project() {
        return project;
    }

    /** The files that the design would not give back, each with the first line that differs. */
    Map<String, Integer> misfitFiles() {
        return Collections.unmodifiableMap(misfitFiles);
    }

    /** By file, the actions that their types' fields would not give back. */
    Map<String, Set<String>> misfitActions() {
        return Collections.unmodifiableMap(misfitActions);
    }

    private Workflow workflow(Workflow workflow) {
        WorkflowSettings settings = workflow.oozie();
        String file = settings.origin().file();
        Xml app = files.documents().get(file);
        Map<String, Xml> nodes = new HashMap<>();
        app.elements().stream()
                .filter(node -> !node.name().equals("end") && workflow.steps().has(node.attribute("name")))
                .forEach(node -> nodes.put(node.attribute("name"), node));
        Set<Xml> held = new HashSet<>();
        Map<Xml, Xml> notes = WorkflowReader.notes(app);
        nodes.forEach((name, node) -> {
            Optional.ofNullable(notes.get(node)).ifPresent(held::add);
            if (workflow.steps().get(name).action() instanceof Action.Carried) {
                ActionReader.bodies(node).stream()
                        .flatMap(Xml::descendants)
                        .forEach(element -> element.children().stream()
                                .filter(Xml::isComment)
                                .forEach(held::add));
            }
        });
        Remainder remainder = compare(file, held);
        ByName<Step> steps = workflow.steps()
                .map(step -> nodes.containsKey(step.name())
                        ? step.withOozie(step.oozie().withKept(remainder.take(Remainder.label(nodes.get(step.name())))))
                        : step);
        Map<String, String> kept = remainder.takeRest();
        if (!settings.defaults().isEmpty()) {
            compare(RelativePath.join(RelativePath.parent(file), Applications.DEFAULTS_FILE), Set.of())
                    .takeRest()
                    .forEach((path, xml) -> kept.put(WorkflowFrame.KEPT_OF_DEFAULTS + path, xml));
        }
        return workflow.withSteps(steps)
                .withOozie(settings.withOrigin(settings.origin().withKept(kept)));
    }

    private Remainder compare(String file, Set<Xml> held) {
        Remainder remainder = Remainder.between(
                files.documents().get(file), written.getOrDefault(file, new Xml("").attribute("missing", "")), held);
        remainder.mismatches().forEach((path, line) -> {
            Matcher action = IN_ACTION.matcher(path);
            if (action.matches()) {
                misfitActions.computeIfAbsent(file, none -> new TreeSet<>()).add(action.group(1));
            } else {
                misfitFiles.putIfAbsent(file, line);
            }
        });
        return remainder;
    }
}
