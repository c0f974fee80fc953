package org.gridloom.app.window.inspector;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.gridloom.app.window.editors.Editors;
import org.gridloom.app.window.files.ScriptFiles;
import org.gridloom.app.window.run.GridWork;
import org.gridloom.app.window.run.SparkActions;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.app.window.tree.ElementKinds;
import org.gridloom.exporters.spark.SparkJob;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.ElementEdits;
import org.gridloom.model.problem.Address;
import org.gridloom.renderers.diagram.Look;

/** Shows the form for whatever is selected. */
public final class Inspector {
    private final Workspace workspace;
    private final Editors editors;
    private final ScriptFiles scripts;
    private final GridWork grids;
    private final SparkActions spark;
    private final ScrollPane pane = new ScrollPane();
    private Form form;
    private List<Object> builtFor = List.of();

    public Inspector(Workspace workspace, Editors editors, ScriptFiles scripts, GridWork grids, SparkActions spark) {
        this.spark = spark;
        this.grids = grids;
        this.workspace = workspace;
        this.editors = editors;
        this.scripts = scripts;
        this.form = newForm();
        pane.setId("inspector");
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pane.setMinWidth(260);
        workspace.onOpened(() -> builtFor = List.of());
        workspace.onChange(this::refresh);
        workspace.date().subscribe(() -> form.refresh());
        editors.onRevealed(this::showField);
        workspace.selection().addListener((selection, before, after) -> refresh());
        workspace.problems().addListener((problems, before, after) -> refresh());
    }

    public Region node() {
        return pane;
    }

    private void refresh() {
        Selection selection = workspace.selection().get().within(workspace.project());
        Optional<Address> subject = subject(selection);
        // A form stays for as long as it fits, so that the caret and the folded sections do too.
        List<Object> shape = List.of(
                selection,
                subject.map(this::look),
                subject.filter(address -> address.kind() == Address.Kind.VIEW)
                        .map(address ->
                                workspace.project().views().get(address.name()).storage()));
        if (!shape.equals(builtFor)) {
            builtFor = shape;
            form = newForm();
            if (subject.isPresent()) {
                build(subject.get());
            } else if (selection instanceof Selection.OnCanvas chosen) {
                buildForCanvas(chosen);
            }
            Optional<String> focused = Optional.ofNullable(pane.getScene())
                    .map(Scene::getFocusOwner)
                    .filter(owner -> Stream.iterate(owner, Objects::nonNull, Node::getParent)
                            .anyMatch(pane::equals))
                    .map(owner -> "#" + owner.getId());
            pane.setContent(form.node());
            pane.setVvalue(0);
            // The focus would otherwise fall to the toolbar, where a held Enter presses a button.
            focused.ifPresent(id ->
                    Objects.requireNonNullElse(form.node().lookup(id), pane).requestFocus());
        }
        form.refresh();
    }

    /** Brings the row that edits the address's value into view, if the form has one. */
    private void showField(Address address) {
        form.rowOf(address.field()).ifPresent(whole -> {
            Folding.unfold(whole);
            pane.applyCss();
            pane.layout();
            Node row = KeyValueTable.rowOf(
                            whole, address.field().get(address.field().size() - 1))
                    .orElse(whole);
            form.node()
                    .lookupAll(".found")
                    .forEach(earlier -> earlier.getStyleClass().remove("found"));
            row.getStyleClass().add("found");
            double hidden = form.node().getLayoutBounds().getHeight()
                    - pane.getViewportBounds().getHeight();
            pane.setVvalue(
                    hidden <= 0
                            ? 0
                            : Math.max(
                                    0,
                                    Math.min(
                                            1,
                                            (form.node()
                                                                    .sceneToLocal(row.localToScene(0, 0))
                                                                    .getY()
                                                            - pane.getHeight() / 3)
                                                    / hidden)));
        });
    }

    private Form newForm() {
        return new Form(workspace, new ValueSources(workspace, editors::reveal));
    }

    private Optional<Address> subject(Selection selection) {
        return selection.subject().filter(address -> ElementEdits.exists(workspace.project(), address));
    }

    private Look look(Address address) {
        Project project = workspace.project();
        if (address.kind() == Address.Kind.TEMPLATE) {
            return Look.of(project.templates().get(address.name()).job(), RelativePath.parent(address.name()), project);
        }
        return address.step().isEmpty()
                ? ElementKinds.look(address.kind())
                : Look.of(Lens.step(address.name(), address.step()).get(project).action(), address.name(), project);
    }

    private void build(Address address) {
        Button usages = Controls.iconButton("Find usages", "search", () -> editors.findUsages(address));
        usages.setId("find-usages");
        Controls.show(usages, address.kind() != Address.Kind.PROJECT);
        form.add(Controls.row(
                Controls.badge(look(address)), Controls.heading(look(address).label()), Controls.spacer(), usages));
        nameField(address);
        if (address.step().isEmpty()) {
            new ElementForms(form, workspace, editors, scripts, grids).build(address);
        } else {
            offerSpark(address);
            new StepForm(form, address, editors, scripts).build();
        }
        new FormProblems(workspace, form, address).install();
    }

    private void offerSpark(Address address) {
        if (Lens.step(address.name(), address.step()).get(workspace.project()).action() instanceof Job job) {
            JobType type = Catalogue.typeOf(job, address.name(), workspace.project());
            Button preview = Controls.smallButton("Preview", "eye", () -> spark.preview(address, form::showLine));
            Controls.show(preview, type.equals(CoreTypes.CDF));
            if (SparkJob.canLaunch(type)) {
                form.add(Controls.row(
                        preview, Controls.smallButton("Launch\u2026", "zap", () -> spark.launch(address))));
            }
        }
    }

    private void buildForCanvas(Selection.OnCanvas chosen) {
        if (chosen.nodes().isEmpty() && chosen.connections().size() == 1) {
            form.add(Controls.heading("Link"));
            new ConnectionForm(
                            form,
                            workspace,
                            chosen.workflow(),
                            chosen.connections().iterator().next())
                    .build();
        } else if (chosen.nodes().size() == 1) {
            String note = chosen.nodes().iterator().next().name();
            form.add(Controls.heading("Note"));
            Node text = form.paragraph(
                            "Text",
                            "It is shown on the canvas, and is not exported.",
                            10,
                            Lens.workflow(chosen.workflow())
                                    .at(
                                            own -> own.notes().getOrDefault(note, ""),
                                            (own, words) -> own.withNotes(Ordered.with(own.notes(), note, words))))
                    .getChildren()
                    .get(1);
            if (workspace
                    .project()
                    .workflows()
                    .get(chosen.workflow())
                    .notes()
                    .getOrDefault(note, "")
                    .isEmpty()) {
                Platform.runLater(text::requestFocus);
            }
        } else {
            form.add(Controls.heading(Words.count(chosen.nodes().size(), "node") + " selected"));
            List<String> steps = chosen.nodes().stream()
                    .filter(NodeId::isStep)
                    .map(NodeId::name)
                    .sorted()
                    .toList();
            if (!steps.isEmpty()) {
                new SeveralStepsForm(form, scripts, chosen.workflow(), steps).build();
            }
        }
        form.addAtEnd(Controls.button(
                "Delete",
                "trash-2",
                () -> workspace.apply(CanvasEdits.delete(chosen.workflow(), chosen.nodes(), chosen.connections()))));
    }

    private void nameField(Address address) {
        Function<Project, String> current = project -> address.kind() == Address.Kind.PROJECT
                ? project.name()
                : address.step().isEmpty() ? address.name() : address.step();
        TextField field = new TextField(current.apply(workspace.project()));
        form.onRefresh(project -> {
            if (!field.isFocused()) {
                field.setText(current.apply(project));
            }
        });
        Controls.onCommit(field, () -> {
            String typed = field.getText().strip();
            field.setText(current.apply(workspace.project()));
            if (!typed.equals(field.getText()) && ElementEdits.exists(workspace.project(), address)) {
                rename(address, typed);
            }
        });
        form.row("Name", "", field);
    }

    private void rename(Address address, String name) {
        Selection before = workspace.selection().get();
        boolean stillShown = subject(before).equals(Optional.of(address));
        Address renamed = address.kind() == Address.Kind.PROJECT ? address : ElementEdits.renamed(address, name);
        if (!workspace.apply(ElementEdits.rename(address, name)) || !stillShown) {
            return;
        }
        if (address.kind() == Address.Kind.VIEW && before instanceof Selection.OnCanvas chosen) {
            workspace.select(Selection.OnCanvas.of(chosen.workflow(), NodeId.view(name)));
        } else {
            editors.reveal(renamed);
        }
    }
}
