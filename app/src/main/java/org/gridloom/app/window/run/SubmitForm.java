package org.gridloom.app.window.run;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.KeyValueTable;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.exporters.api.Request;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.NodeId;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.graph.Dependencies;
import org.gridloom.model.problem.Address;
import org.gridloom.model.resolve.Root;
import org.gridloom.model.run.Slice;
import org.gridloom.model.text.BusinessDate;

/** What to submit: a workflow or a part of it, a schedule, a bundle, or a backfill. */
final class SubmitForm {
    private static final Map<Slice.Reach, String> PARTS = Map.of(
            Slice.Reach.ALL,
            "The whole workflow",
            Slice.Reach.ONLY,
            "Only ",
            Slice.Reach.FROM,
            "From ",
            Slice.Reach.UP_TO,
            "Up to ");

    private final ComboBox<Address> subject;
    private final ComboBox<Slice.Reach> part;
    private final Set<Address> steps;
    private final CheckBox backfills = new CheckBox("Backfill a range of dates");
    private final TextField date = new TextField();
    private final TextField last = new TextField();
    private final TextField concurrency = new TextField("1");
    private final CheckBox clean = new CheckBox("First delete the instances that these runs write");
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final VBox node;

    /** Starts from what is selected. */
    SubmitForm(Workspace workspace, Slice.Reach reach) {
        Project project = workspace.project();
        List<Root> roots = workspace.roots();
        Selection selection = workspace.selection().get();
        Optional<Selection.OnCanvas> canvas = Optional.of(selection)
                .filter(Selection.OnCanvas.class::isInstance)
                .map(Selection.OnCanvas.class::cast);
        steps = canvas.stream()
                .flatMap(shown -> shown.nodes().stream()
                        .filter(NodeId::isStep)
                        .map(step -> Address.step(shown.workflow(), step.name())))
                .collect(toSet());
        subject = Controls.choices(
                Stream.of(
                                roots.stream().map(root -> Address.workflow(root.name())),
                                project.workflows().stream()
                                        .filter(Workflow::isImportedFromOozie)
                                        .map(own -> Address.workflow(own.name())),
                                project.schedules().names().stream()
                                        .map(name -> Address.of(Address.Kind.SCHEDULE, name)),
                                project.bundles().names().stream().map(name -> Address.of(Address.Kind.BUNDLE, name)))
                        .flatMap(addresses -> addresses)
                        .distinct()
                        .toList(),
                address -> StringUtils.capitalize(address.describe()));
        canvas.map(shown -> roots.stream()
                        .filter(root ->
                                !project.workflows().get(shown.workflow()).isImportedFromOozie()
                                        && Dependencies.withAncestors(
                                                        List.of(root.workflow().name()),
                                                        name -> project.workflows()
                                                                .find(name)
                                                                .map(Workflow::childWorkflows)
                                                                .orElse(List.of()))
                                                .contains(shown.workflow()))
                        .map(Root::name)
                        .findFirst()
                        .orElse(shown.workflow()))
                .map(Address::workflow)
                .or(() -> Optional.of(((Selection.Element) selection).address()))
                .filter(subject.getItems()::contains)
                .ifPresent(subject::setValue);
        String named = Words.some(steps.stream().map(Address::step).sorted().toList(), 3);
        part = Controls.choices(
                List.of(Slice.Reach.ALL, Slice.Reach.ONLY, Slice.Reach.FROM, Slice.Reach.UP_TO),
                own -> PARTS.get(own) + (own == Slice.Reach.ALL ? "" : named));
        part.setValue(steps.isEmpty() ? Slice.Reach.ALL : reach);
        date.setText(BusinessDate.text(workspace.date().get()));
        last.setText(date.getText());
        Map.of("subject", subject, "part", part, "business-date", date, "last-date", last, "concurrency", concurrency)
                .forEach((id, control) -> {
                    control.setId(id);
                    control.setMaxWidth(Double.MAX_VALUE);
                });
        KeyValueTable table = new KeyValueTable(values -> {
            parameters.clear();
            parameters.putAll(values);
        });
        subject.valueProperty().subscribe(chosen -> {
            parameters.clear();
            project.workflows()
                    .find(chosen.name())
                    .filter(own -> chosen.kind() == Address.Kind.WORKFLOW && !own.isImportedFromOozie())
                    .ifPresent(own -> own.requiredParameters().forEach(name -> parameters.put(name, "")));
            table.show(parameters);
        });
        node = layOut(table, workspace.choice().grid());
    }

    Node node() {
        return node;
    }

    BooleanExpression valid() {
        return Bindings.createBooleanBinding(
                () -> order().isPresent(),
                subject.valueProperty(),
                backfills.selectedProperty(),
                date.textProperty(),
                last.textProperty(),
                concurrency.textProperty());
    }

    Map<String, String> parameters() {
        Map<String, String> given = new LinkedHashMap<>(parameters);
        given.values().removeIf(String::isEmpty);
        return given;
    }

    /** None while a field is not understood. */
    Optional<Request.Order> order() {
        Optional<LocalDateTime> first = BusinessDate.parse(date.getText());
        if (isBackfill()) {
            return first.filter(any -> concurrency.getText().strip().matches("[1-9]\\d{0,3}"))
                    .flatMap(from -> BusinessDate.parse(last.getText())
                            .map(to -> new Request.Backfill(
                                    subject.getValue(),
                                    from,
                                    BusinessDate.throughItsDay(last.getText(), to),
                                    Integer.parseInt(concurrency.getText().strip()),
                                    clean.isSelected())));
        }
        return !isWorkflow()
                ? Optional.of(new Request.Scheduled(subject.getValue()))
                : first.map(on -> new Request.Once(
                        subject.getValue().name(),
                        on,
                        part.getValue() == Slice.Reach.ALL ? Slice.WHOLE : new Slice(part.getValue(), steps)));
    }

    private boolean isWorkflow() {
        return subject.getValue().kind() == Address.Kind.WORKFLOW;
    }

    private boolean isBackfill() {
        return backfills.isSelected() && subject.getValue().kind() != Address.Kind.BUNDLE;
    }

    private VBox layOut(KeyValueTable table, String grid) {
        ScrollPane scrolled = new ScrollPane(table.node());
        scrolled.setFitToWidth(true);
        scrolled.setPrefViewportHeight(84);
        Label dateLabel = new Label();
        VBox range =
                new VBox(6, new Label("Last business date"), last, new Label("Runs at a time"), concurrency, clean);
        Runnable refresh = () -> {
            dateLabel.setText(isBackfill() ? "First business date" : "Business date, with or without a time");
            Controls.show(part, isWorkflow() && !isBackfill() && !steps.isEmpty());
            Controls.show(backfills, subject.getValue().kind() != Address.Kind.BUNDLE);
            Stream.of(dateLabel, date).forEach(control -> Controls.show(control, isWorkflow() || isBackfill()));
            Controls.show(range, isBackfill());
        };
        subject.valueProperty().subscribe(refresh);
        backfills.selectedProperty().subscribe(selected -> refresh.run());
        VBox content = new VBox(
                6,
                subject,
                part,
                backfills,
                dateLabel,
                date,
                range,
                new Label("Parameters"),
                scrolled,
                Controls.hint(
                        grid.equals(Grid.SANDBOX)
                                ? "The sandbox runs the workflow's commands on this machine, as you."
                                : "A schedule, a bundle or a backfill first shows what it will change."));
        content.setPrefWidth(440);
        return content;
    }
}
