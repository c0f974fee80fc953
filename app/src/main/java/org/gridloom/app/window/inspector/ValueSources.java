package org.gridloom.app.window.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.design.Words;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.Inheritance;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** Says what a value comes to on the chosen grid and date, and links to where its parts come from. */
record ValueSources(Workspace workspace, Consumer<Address> reveal) {
    private static final int LONGEST = 400;

    /** Empty if the text has nothing to fill in. */
    List<Node> of(String text) {
        List<Piece> pieces = Placeholders.mayHaveAny(text) ? Placeholders.parse(text) : List.of();
        if (pieces.stream()
                .noneMatch(piece -> piece instanceof Piece.Definition
                        || piece instanceof Piece.ViewLocation
                        || piece instanceof RunDate)) {
            return List.of();
        }
        Definitions definitions = definitions();
        List<Node> parts =
                new ArrayList<>(List.of(result("On " + workspace.choice().grid() + ": " + filled(text))));
        FlowPane links = new FlowPane(8, 0);
        for (Piece piece : pieces.stream().distinct().toList()) {
            if (piece instanceof Piece.Definition definition) {
                definitions
                        .source(definition.name())
                        .ifPresent(source ->
                                links.getChildren().add(link(definition.name() + " from " + source.name(), source)));
            } else if (piece instanceof Piece.ViewLocation view) {
                ViewUse.parse(view.view())
                        .map(ViewUse::view)
                        .filter(workspace.project().views()::has)
                        .ifPresent(name ->
                                links.getChildren().add(link("view " + name, Address.of(Address.Kind.VIEW, name))));
            }
        }
        parts.addAll(links.getChildren().isEmpty() ? List.of() : List.of(links));
        return parts;
    }

    Node of(String name, Inheritance.Inherited inherited) {
        return new VBox(
                result((name.isEmpty() ? "" : name + " = ") + filled(inherited.value())),
                link("from " + inherited.source().describe(), inherited.source()));
    }

    /** With definitions filled in, and the workflow's parameters at their defaults. */
    String withDefaults(String text) {
        Map<String, String> defaults = workflow()
                .map(own -> Ordered.merged(own.oozie().defaults(), own.parameters()))
                .orElse(Map.of());
        return filled(Placeholders.rewrite(
                text,
                piece -> piece instanceof Piece.Foreign variable
                        ? defaults.getOrDefault(variable.expression(), piece.source())
                        : piece.source()));
    }

    private Optional<Workflow> workflow() {
        return Optional.of(workspace.selection().get())
                .filter(Selection.OnCanvas.class::isInstance)
                .flatMap(chosen -> workspace.project().workflows().find(((Selection.OnCanvas) chosen).workflow()));
    }

    private Definitions definitions() {
        return Definitions.of(workspace.project(), workspace.choice())
                .bind(workflow().map(Workflow::definitionSet).orElse(""));
    }

    private String filled(String text) {
        String located = Placeholders.rewrite(
                definitions().fill(text).text(),
                piece -> piece instanceof Piece.ViewLocation view
                        ? location(view.view()).orElse(piece.source())
                        : piece.source());
        return StringUtils.abbreviate(Placeholders.at(located, workspace.date().get()), LONGEST);
    }

    /** A view that is named without instances means those that the step is linked to. */
    private Optional<String> location(String written) {
        Stream<ViewUse> linked = workspace
                .selection()
                .get()
                .subject()
                .flatMap(address -> workflow().flatMap(own -> own.steps().find(address.step())))
                .stream()
                .flatMap(step -> Stream.concat(step.reads().stream(), step.writes().stream()));
        return linked.filter(use -> use.view().equals(written))
                .findFirst()
                .or(() -> ViewUse.parse(written))
                .flatMap(use -> workspace
                        .project()
                        .views()
                        .find(use.view())
                        .map(view -> Words.some(
                                Resolver.resolve(view, workspace.project(), workspace.choice(), new Problems())
                                        .locations(use),
                                2)));
    }

    private static Label result(String text) {
        Label result = Controls.hint(text);
        result.getStyleClass().add("result");
        return result;
    }

    private Hyperlink link(String text, Address source) {
        Hyperlink link = new Hyperlink(text);
        link.setMnemonicParsing(false);
        link.getStyleClass().add("source");
        link.setOnAction(event -> reveal.accept(source));
        return link;
    }
}
