package org.gridloom.app.window.problems;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import org.gridloom.app.window.shared.Command;

/** The tabs below the canvas. */
public final class BottomPanels {
    private static final double TALL = 0.62;

    private final TabPane tabs = new TabPane();
    private final Tab problems;

    public BottomPanels(ProblemsPanel problemsPanel) {
        problems = problemsPanel.tab();
        tabs.getTabs().add(problems);
        problems.setClosable(false);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(90);
    }

    public Region node() {
        return tabs;
    }

    /** Returns what shows the new tab. Its content is asked for when it is first shown, which spares the window's start. */
    public Runnable add(String title, Supplier<Node> content) {
        Tab tab = tab(title, content);
        tab.setClosable(false);
        return () -> tabs.getSelectionModel().select(tab);
    }

    /** The same for a tab that is told when it is shown, and when it is left. */
    public void add(String title, Supplier<Node> content, Consumer<Boolean> onShown) {
        add(title, content);
        tabs.getTabs()
                .get(tabs.getTabs().size() - 1)
                .selectedProperty()
                .subscribe((before, shown) -> onShown.accept(shown));
    }

    /** Shows a tab that the user can close. */
    public void open(String title, Node content, Runnable onClose) {
        Tab tab = tab(title, () -> content);
        tab.setOnClosed(event -> onClose.run());
        tabs.getSelectionModel().select(tab);
    }

    /** The same, in place of the one with that title. */
    public void replace(String title, Node content, Runnable onClose) {
        close(title);
        open(title, content, onClose);
    }

    public void close(String title) {
        for (Tab earlier : tabs.getTabs().stream()
                .filter(tab -> title.equals(tab.getText()))
                .toList()) {
            tabs.getTabs().remove(earlier);
            Event.fireEvent(earlier, new Event(Tab.CLOSED_EVENT));
        }
    }

    private Tab tab(String title, Supplier<Node> content) {
        Tab tab = new Tab(title);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        tab.setOnSelectionChanged(event -> {
            if (tab.getContent() == null) {
                tab.setContent(content.get());
            }
            // These need more room than a list of problems.
            if (tab.isSelected()
                    && tabs.getParent() != null
                    && tabs.getParent().getParent() instanceof SplitPane around
                    && around.getDividerPositions()[0] > TALL) {
                around.setDividerPositions(TALL);
            }
        });
        tabs.getTabs().add(tab);
        return tab;
    }

    public List<Command> commands() {
        return tabs.getTabs().stream()
                .map(tab -> Command.of(
                        "Show " + tab.getText().toLowerCase(Locale.ROOT),
                        "Alt+" + (tabs.getTabs().indexOf(tab) + 1),
                        () -> {
                            tabs.getSelectionModel().select(tab);
                            tabs.requestFocus();
                        }))
                .toList();
    }

    public void showProblems() {
        tabs.getSelectionModel().select(problems);
    }
}
