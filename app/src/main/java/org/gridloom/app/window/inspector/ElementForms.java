package org.gridloom.app.window.inspector;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.run.GridWork;
import org.gridloom.app.window.shared.AffectedJobs;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Copy;
import org.gridloom.model.design.DefinitionSet;
import org.gridloom.model.design.JobTemplate;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Names;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.PropertySet;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.edit.Edit;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Address.Kind;
import org.gridloom.model.resolve.Root;

/** The forms of everything but steps and lines. */
record ElementForms(Form form, Workspace workspace, Editors editors, ScriptFiles scripts, GridWork grids) {
    void build(Address address) {
        String name = address.name();
        if (Set.of(Kind.PROPERTY_SET, Kind.TEMPLATE, Kind.DEFINITION_SET).contains(address.kind())) {
            form.onRefresh(AffectedJobs.of(workspace, address).placedBy(form::add));
        }
        switch (address.kind()) {
            case PROJECT ->
                form.paragraph("Description", "", 4, Lens.PROJECT.at(Project::description, Project::withDescription));
            case WORKFLOW -> workflow(name, Lens.workflow(name));
            case SCHEDULE ->
                new ScheduleForms(form, workspace, editors)
                        .schedule(Lens.element(Project::schedules, Project::withSchedules, name));
            case BUNDLE ->
                new ScheduleForms(form, workspace, editors)
                        .bundle(Lens.element(Project::bundles, Project::withBundles, name));
            case VIEW ->
                new ViewForm(form, workspace, scripts, Lens.element(Project::views, Project::withViews, name)).build();
            case TEMPLATE ->
                new JobForm(
                                form,
                                Lens.element(Project::templates, Project::withTemplates, name)
                                        .at(JobTemplate::job, (template, job) -> new JobTemplate(name, job)),
                                () -> "",
                                scripts)
                        .build(RelativePath.parent(name));
            case PROPERTY_SET -> propertySet(Lens.element(Project::propertySets, Project::withPropertySets, name));
            case PROPERTY_FILE -> propertyFile(Lens.element(Project::propertyFiles, Project::withPropertyFiles, name));
            case DEFINITION_SET ->
                definitionSet(Lens.element(Project::definitionSets, Project::withDefinitionSets, name));
            case GRID ->
                new GridForm(form, editors, grids, Lens.element(Project::grids, Project::withGrids, name)).build();
            case PROFILE ->
                form.table(
                        "Definitions",
                        "While this profile is chosen in the toolbar, they beat the grid's.",
                        Lens.element(Project::profiles, Project::withProfiles, name)
                                .at(DefinitionSet::values, DefinitionSet::withValues));
            case COPY -> copy(name, Lens.element(Project::copies, Project::withCopies, name));
            case JOB_TYPE -> JobTypeForm.build(form, Lens.element(Project::jobTypes, Project::withJobTypes, name));
        }
    }

    private void workflow(String name, Lens<Workflow> workflow) {
        form.paragraph("Description", "", 3, workflow.at(Workflow::description, Workflow::withDescription));
        form.table(
                "Parameters",
                "Defaults. Steps read them as ${name}.",
                workflow.at(Workflow::parameters, Workflow::withParameters));
        form.choice(
                "When a step fails",
                "",
                project -> List.of(Workflow.FailurePolicy.values()),
                policy -> policy == Workflow.FailurePolicy.STOP ? "Stop the run" : "Finish what can finish",
                workflow.at(Workflow::onFailure, Workflow::withOnFailure));
        form.add(Controls.button("Schedule this workflow", "clock", () -> {
            String schedule = Names.unused(
                    Names.identifier(RelativePath.fileName(name)) + "-daily",
                    form.project().schedules()::has);
            workspace.apply(Edit.of(
                    "Add " + schedule,
                    project -> project.withSchedules(project.schedules()
                            .with(Schedule.of(schedule, name)
                                    .withEvery("1 day")
                                    .withTimeZone("UTC")
                                    .withStart(LocalDate.now(ZoneOffset.UTC).plusDays(1) + " 00:00")))));
            editors.reveal(Address.of(Kind.SCHEDULE, schedule));
        }));
        form.section("More options", false);
        form.table(
                "Properties",
                "Inherited by its jobs and child workflows.",
                workflow.at(Workflow::properties, Workflow::withProperties));
        form.names(
                "Required parameters",
                "Those without a default.",
                workflow.at(Workflow::requiredParameters, Workflow::withRequiredParameters));
        form.reference(
                "Definition set",
                "Laid over the grid's definitions.",
                Kind.DEFINITION_SET,
                workflow.at(Workflow::definitionSet, Workflow::withDefinitionSet));
        form.names(
                "Targets",
                "The steps that finish it; by default all last steps. What leads to none of them is left out.",
                workflow.at(Workflow::targets, Workflow::withTargets));
        form.choice(
                "Names in Azkaban",
                "",
                project -> List.of(Workflow.Naming.values()),
                naming -> naming == Workflow.Naming.QUALIFIED ? "workflow_step" : "As written",
                workflow.at(Workflow::naming, Workflow::withNaming));
        form.flag("A template: runs only as a child", workflow.at(Workflow::template, Workflow::withTemplate));
        new OozieForms(form).workflow(workflow);
    }

    private void copy(String name, Lens<Copy> copy) {
        form.text(
                "Copy of *",
                "A workflow or a namespace. The copy follows every later change of it.",
                copy.at(Copy::of, Copy::withOf));
        form.reference(
                "Definition set",
                "Laid over the grid's definitions, for this copy.",
                Kind.DEFINITION_SET,
                copy.at(Copy::definitionSet, Copy::withDefinitionSet));
        new OverridesForm(
                        form,
                        copy.at(Copy::overrides, Copy::withOverrides),
                        project -> workspace.roots().stream()
                                .filter(root -> root.copy().map(Copy::name).equals(Optional.of(name)))
                                .collect(Collectors.toMap(
                                        Root::overridePrefix, Root::workflow, (one, other) -> one, TreeMap::new)),
                        scripts)
                .build();
    }

    private void propertySet(Lens<PropertySet> set) {
        form.reference(
                "Base",
                "Fills in what this set leaves out.",
                Kind.PROPERTY_SET,
                RelativePath.parent(set.get(form.project()).name()),
                set.at(PropertySet::base, PropertySet::withBase));
        JobForm.properties(form, set.at(PropertySet::properties, PropertySet::withProperties), true, true);
        Label inherited = Controls.hint("");
        form.onRefresh(project -> {
            PropertyGroups own = set.get(project).properties();
            PropertyGroups all =
                    Lineage.of(set.get(project).name(), "", project.propertySets(), PropertySet::base).stream()
                            .map(PropertySet::properties)
                            .reduce(PropertyGroups::over)
                            .orElse(own);
            String text = Stream.<Function<PropertyGroups, Map<String, String>>>of(
                            PropertyGroups::plain, PropertyGroups::jvm, PropertyGroups::hadoop)
                    .flatMap(group -> group.apply(all).entrySet().stream()
                            .filter(entry -> !group.apply(own).containsKey(entry.getKey())))
                    .map(entry -> entry.getKey() + " = " + entry.getValue())
                    .collect(joining("\n"));
            inherited.setText(text.isEmpty() ? "Nothing." : text);
        });
        form.row("Inherited", "", inherited);
    }

    private void propertyFile(Lens<PropertyFile> file) {
        boolean startsOozie = file.get(form.project()).startsOozie();
        form.add(Controls.hint(
                startsOozie
                        ? "Oozie's command line starts an application with it."
                        : "Applies to every job in its folder and below."));
        form.reference(
                "Property set",
                "",
                Kind.PROPERTY_SET,
                RelativePath.parent(file.get(form.project()).name()),
                file.at(PropertyFile::propertySet, PropertyFile::withPropertySet));
        form.names("Only on grids", "Empty means on all.", file.at(PropertyFile::grids, PropertyFile::withGrids));
        JobForm.properties(
                form, file.at(PropertyFile::properties, PropertyFile::withProperties), !startsOozie, !startsOozie);
        if (startsOozie) {
            form.table(
                    "Comments",
                    "Each stands above the property of its name.",
                    file.at(PropertyFile::comments, PropertyFile::withComments));
        }
        form.paragraph("Note", "Exported as a comment.", 2, file.at(PropertyFile::note, PropertyFile::withNote));
    }

    private void definitionSet(Lens<DefinitionSet> set) {
        form.reference(
                "Base",
                "Every set falls back on 'default' in the end.",
                Kind.DEFINITION_SET,
                set.at(DefinitionSet::base, DefinitionSet::withBase));
        form.table("Definitions", "", set.at(DefinitionSet::values, DefinitionSet::withValues));
        form.add(Controls.button("Compare across grids", "sliders", editors::showDefinitions));
    }
}
