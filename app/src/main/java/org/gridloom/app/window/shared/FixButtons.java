package org.gridloom.app.window.shared;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import org.apache.commons.lang3.StringUtils;
import org.gridloom.model.edit.QuickFixes;
import org.gridloom.model.problem.Problem;

/** A button for each quick fix of a problem. */
public final class FixButtons {
    private FixButtons() {}

    public static List<Button> of(Problem problem, Workspace workspace) {
        return QuickFixes.of(problem, workspace.project()).stream()
                .map(fix -> {
                    Button button = Controls.smallButton(
                            StringUtils.abbreviate(fix.label(), 32), "tool", () -> workspace.apply(fix));
                    button.setTooltip(new Tooltip(fix.label()));
                    return button;
                })
                .toList();
    }
}
