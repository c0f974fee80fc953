package org.gridloom.app.window.problems;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import org.gridloom.app.window.run.RunPanel;

/** The tabs below the canvas. */
public final class BottomPanels {
    private final TabPane tabs;
    private final Tab problems;
    private final Tab run;

    public BottomPanels(ProblemsPanel problemsPanel, RunPanel runPanel) {
        problems = problemsPanel.tab();
        run = new Tab("Run", runPanel.node());
        tabs = new TabPane(problems, run);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(90);
    }

    public Region node() {
        return tabs;
    }

    public void showProblems() {
        tabs.getSelectionModel().select(problems);
    }

    public void showRun() {
        tabs.getSelectionModel().select(run);
    }
}
