package org.gridloom.app.window.inspector;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.editors.Syntax;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.Repeat;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.Step;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.problem.Address;

/** The form of a step: first what it does, then when it runs. */
final class StepForm {
    private final Form form;
    private final Address address;
    private final Lens<Step> step;
    private final Editors editors;
    private final ScriptFiles scripts;

    StepForm(Form form, Address address, Editors editors, ScriptFiles scripts) {
        this.form = form;
        this.address = address;
        this.step = Lens.step(address.name(), address.step());
        this.editors = editors;
        this.scripts = scripts;
    }

    void build() {
        Step now = step.get(form.project());
        buildAction(now.action());
        form.section(
                "When it runs",
                now.disabled()
                        || !now.grids().isEmpty()
                        || !now.onlyIf().isEmpty()
                        || !now.repeat().equals(Repeat.NONE)
                        || now.start() != StartRule.BY_LINKS
                        || !now.condition().isEmpty());
        form.flag("Disabled", step.at(Step::disabled, Step::withDisabled));
        form.names(
                "Only on grids",
                "Empty means on all. Where it is absent, its links pass through.",
                step.at(Step::grids, Step::withGrids));
        form.text(
                "Only if", "Such as ${def:publish} or ${def:site} == north.", step.at(Step::onlyIf, Step::withOnlyIf));
        Lens<Repeat> repeat = step.at(Step::repeat, Step::withRepeat);
        form.text(
                "For each",
                "A name such as country. Each repeat reads its item as ${def:country}.",
                repeat.at(Repeat::variable, Repeat::withVariable));
        form.text(
                "In",
                "Items with commas between them, or a definition that lists them.",
                repeat.at(Repeat::items, Repeat::withItems));
        form.choice(
                "Starts",
                "",
                project -> List.of(StartRule.values()),
                StepForm::describe,
                step.at(Step::start, Step::withStart));
        form.text(
                "Start condition",
                "An Azkaban condition that must hold too.",
                step.at(Step::condition, Step::withCondition));
        now.links().stream()
                .filter(link ->
                        !form.project().workflows().get(address.name()).steps().has(link.from()))
                .forEach(this::danglingLink);
        new OozieForms(form).step(step);
        form.section("Note", !now.note().isEmpty());
        form.paragraph("Note", "Exported as a comment.", 3, step.at(Step::note, Step::withNote));
    }

    private void buildAction(Action action) {
        if (action instanceof Job) {
            new JobForm(form, action(Job.class), () -> step.get(form.project()).folder(), scripts, Optional.of(step))
                    .build(address.name());
        } else if (action instanceof Action.Child) {
            child(action(Action.Child.class));
        } else if (action instanceof Action.External) {
            Lens<Action.External> external = action(Action.External.class);
            form.text(
                    "Path *",
                    "The workflow's folder on the cluster.",
                    external.at(Action.External::path, (old, path) -> new Action.External(path, old.parameters())));
            form.table(
                    "Parameters",
                    "",
                    external.at(Action.External::parameters, (old, values) -> new Action.External(old.path(), values)));
        } else if (action instanceof Action.Decision) {
            form.table(
                    "Cases",
                    "A name and a condition: Oozie's, such as fs:exists('/in'), or Azkaban's, such as ${count:rows} > 0. The first that holds is chosen, or else 'otherwise'.",
                    cases());
        } else if (action instanceof Action.Stop) {
            form.text(
                    "Message",
                    "",
                    action(Action.Stop.class).at(Action.Stop::message, (old, message) -> new Action.Stop(message)));
        } else if (action instanceof Action.Carried carried) {
            form.code(
                    "Source",
                    "Exported to " + carried.system() + " as it stands.",
                    Syntax.XML,
                    action(Action.Carried.class)
                            .at(Action.Carried::source, (old, source) -> new Action.Carried(old.system(), source)));
        }
    }

    private void child(Lens<Action.Child> child) {
        form.add(Controls.button(
                "Open its canvas",
                "layers",
                () -> editors.reveal(Address.workflow(child.get(form.project()).workflow()))));
        form.choice(
                "Workflow",
                "",
                project -> project.workflows().names(),
                name -> name,
                child.at(Action.Child::workflow, Action.Child::withWorkflow));
        form.table(
                "Parameters",
                "Its steps read these as ${name}.",
                child.at(Action.Child::parameters, Action.Child::withParameters));
        form.reference(
                "Definition set",
                "Laid over the grid's definitions, for this use.",
                Address.Kind.DEFINITION_SET,
                child.at(Action.Child::definitionSet, Action.Child::withDefinitionSet));
        form.flag("Show as one embedded flow in Azkaban", child.at(Action.Child::grouped, Action.Child::withGrouped));
        new OverridesForm(
                        form,
                        child.at(Action.Child::overrides, Action.Child::withOverrides),
                        project -> project.workflows()
                                .find(child.get(project).workflow())
                                .map(workflow -> Map.of("", workflow))
                                .orElse(Map.of()),
                        scripts)
                .build();
    }

    private Lens<Map<String, String>> cases() {
        return new Lens<>(
                project -> {
                    Map<String, String> cases = new LinkedHashMap<>();
                    action(Action.Decision.class)
                            .get(project)
                            .cases()
                            .forEach(option -> cases.put(option.name(), option.condition()));
                    return cases;
                },
                (project, cases) -> CanvasEdits.setCases(
                                address.name(),
                                address.step(),
                                cases.entrySet().stream()
                                        .map(option -> new Action.Decision.Case(option.getKey(), option.getValue()))
                                        .toList())
                        .applyTo(project));
    }

    /** A link from a step that does not exist has no line to select. */
    private void danglingLink(Link link) {
        Lens<List<Link>> links = step.at(Step::links, Step::withLinks);
        Button remove = Controls.button(
                "Remove the link from '" + link.from() + "'",
                "x",
                () -> form.set(
                        "Links",
                        links,
                        links.get(form.project()).stream()
                                .filter(other -> !other.equals(link))
                                .toList()));
        form.onRefresh(project -> Controls.show(remove, links.get(project).contains(link)));
        form.add(remove);
    }

    private <T extends Action> Lens<T> action(Class<T> type) {
        return step.at(current -> type.cast(current.action()), Step::withAction);
    }

    private static String describe(StartRule rule) {
        return switch (rule) {
            case BY_LINKS -> "As its links say";
            case ALL_DONE -> "When all before it are done";
            case ONE_SUCCESS -> "If one before it succeeded";
            case ONE_FAILED -> "If one before it failed";
            case ALL_FAILED -> "If all before it failed";
            case NEVER -> "Never";
        };
    }
}
