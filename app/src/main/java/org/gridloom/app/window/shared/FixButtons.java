package org.gridloom.app.window.shared;
import org.apache.commons.lang3.StringUtils;

/** A button for each quick fix of a problem. */
public final class FixButtons {
  private FixButtons() {}

  public static List<Button> of(Problem problem, Workspace workspace) {
    return QuickFixes.of(problem, workspace.project()).stream().map(fix -> {
      Button button = Controls.smallButton(StringUtils.abbreviate(fix.label(), 32), "tool", () -> workspace.apply(fix));
      button.setTooltip(new Tooltip(fix.label()));
      return button;
    }).toList();
  }
}
