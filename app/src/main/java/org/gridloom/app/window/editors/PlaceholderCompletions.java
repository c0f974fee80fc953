package org.gridloom.app.window.editors;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.TextInputControl;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.resolve.Definitions;

/** After a dollar sign, offers the project's definitions and views, the business date, and the schedulers' variables. */
public record PlaceholderCompletions(Workspace workspace) implements Completions {
    private static final Pattern TYPED = Pattern.compile("\\$(?:\\{([\\w:./-]*))?\\z");
    private static final int LONGEST = 200;
    private static final Map<String, List<String>> BUILT_IN = new TreeMap<>(Map.of(
            "business date", List.of("run:date", "run:date-1d", "run:date:yyyy/MM/dd", "run:date:HH"),
            "from Azkaban",
                    List.of(
                            "azkaban.flow.execid",
                            "azkaban.flow.flowid",
                            "azkaban.flow.projectname",
                            "azkaban.flow.start.timestamp",
                            "azkaban.job.id"),
            "from Oozie",
                    List.of(
                            "nameNode",
                            "wf:id()",
                            "wf:name()",
                            "wf:user()",
                            "wf:appPath()",
                            "wf:lastErrorNode()",
                            "wf:errorMessage(wf:lastErrorNode())")));

    public void install(TextInputControl field) {
        CompletionPopup popup = new CompletionPopup(TypingPlace.of(field), this);
        field.textProperty().subscribe(() -> Platform.runLater(field.isFocused() ? popup::typed : popup::hide));
    }

    @Override
    public List<Suggestion> at(String text, int caret) {
        return TYPED.matcher(text)
                .region(Math.max(0, caret - LONGEST), caret)
                .results()
                .flatMap(typed -> {
                    String begun =
                            Objects.requireNonNullElse(typed.group(1), "").toLowerCase(Locale.ROOT);
                    return offered().entrySet().stream()
                            .filter(name ->
                                    name.getKey().toLowerCase(Locale.ROOT).contains(begun))
                            .map(name -> new Suggestion(typed.start(), "${" + name.getKey() + "}", name.getValue()));
                })
                .toList();
    }

    private Map<String, String> offered() {
        Project project = workspace.project();
        Definitions definitions = Definitions.of(project, workspace.choice());
        Map<String, String> offered = new LinkedHashMap<>();
        project.definitionSets()
                .forEach(set -> set.values()
                        .keySet()
                        .forEach(name -> offered.put(
                                "def:" + name, definitions.written(name).orElse("not defined here"))));
        if (workspace.selection().get() instanceof Selection.OnCanvas chosen) {
            Workflow workflow = project.workflows().get(chosen.workflow());
            Stream.concat(workflow.parameters().keySet().stream(), workflow.requiredParameters().stream())
                    .forEach(name -> offered.put(name, "parameter"));
            project.views().forEach(view -> offered.put("view:" + view.name(), view.location()));
        }
        BUILT_IN.forEach((kind, names) -> names.forEach(name -> offered.put(name, kind)));
        return offered;
    }
}
