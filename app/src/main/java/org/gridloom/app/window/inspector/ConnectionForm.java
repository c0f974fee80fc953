package org.gridloom.app.window.inspector;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.app.window.shared.Selection;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.design.Action;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.edit.CanvasEdits;
import org.gridloom.model.edit.Connection;

/** The form of a line on the canvas. */
record ConnectionForm(Form form, Workspace workspace, String workflow, Connection connection) {
    void build() {
        form.add(Controls.hint("From " + connection.source().name() + " to "
                + connection.target().name()));
        if (connection instanceof Connection.Data data) {
            instances(data);
        } else if (connection instanceof Connection.Flow flow) {
            String from = flow.link().from();
            Action source =
                    form.project().workflows().get(workflow).steps().get(from).action();
            List<Link> links = source instanceof Action.Decision decision
                    ? decision.outcomes().stream()
                            .map(outcome -> Link.onCase(from, outcome))
                            .toList()
                    : Stream.of(Link.Kind.SUCCESS, Link.Kind.FAILURE, Link.Kind.RECOVERY)
                            .map(kind -> Link.of(from, kind))
                            .toList();
            ToggleGroup group = new ToggleGroup();
            for (Link link : links) {
                RadioButton option = new RadioButton(describe(link));
                option.setMnemonicParsing(false);
                option.setToggleGroup(group);
                option.setSelected(link.equals(flow.link()));
                option.setOnAction(event -> become(new Connection.Flow(link, flow.step())));
                form.add(option);
            }
        }
    }

    private void instances(Connection.Data data) {
        TextField range = new TextField(data.use().range());
        Controls.onCommit(
                range,
                () -> ViewUse.parse(data.use().view() + "@" + range.getText().replace(" ", ""))
                        .ifPresentOrElse(
                                use -> become(new Connection.Data(use, data.step(), data.writes())),
                                () -> workspace.notice().set("Write instances like 0, -1 or -23..0.")));
        form.row("Instances", "0 is the run's own, -1 the one before, and -23..0 the last 24.", range);
    }

    private void become(Connection changed) {
        Selection.OnCanvas mine = new Selection.OnCanvas(workflow, Set.of(), Set.of(connection));
        boolean wasSelected = workspace.selection().get().equals(mine);
        if (!changed.equals(connection)
                && mine.within(workspace.project()).equals(mine)
                && workspace.apply(CanvasEdits.replace(workflow, connection, changed))
                && wasSelected) {
            workspace.select(new Selection.OnCanvas(workflow, Set.of(), Set.of(changed)));
        }
    }

    private static String describe(Link link) {
        return switch (link.kind()) {
            case SUCCESS, ORDER -> "On success";
            case FAILURE -> "On failure; the run still fails";
            case RECOVERY -> "On failure; the run recovers";
            case CASE -> "Case " + link.caseName();
        };
    }
}
