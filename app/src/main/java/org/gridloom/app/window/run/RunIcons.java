package org.gridloom.app.window.run;

import atlantafx.base.theme.Styles;
import org.gridloom.app.window.shared.Controls;
import org.gridloom.exporters.api.RunState;
import org.kordamp.ikonli.javafx.FontIcon;

/** The sign of each state of a run. */
final class RunIcons {
    private RunIcons() {}

    static FontIcon of(RunState state) {
        FontIcon icon = Controls.icon(
                switch (state) {
                    case WAITING -> "clock";
                    case RUNNING -> "loader";
                    case SUSPENDED -> "pause-circle";
                    case SUCCEEDED -> "check-circle";
                    case FAILED -> "x-circle";
                    case KILLED -> "slash";
                });
        icon.getStyleClass().add(style(state));
        return icon;
    }

    static String style(RunState state) {
        return switch (state) {
            case RUNNING -> Styles.ACCENT;
            case SUCCEEDED -> Styles.SUCCESS;
            case FAILED -> Styles.DANGER;
            case WAITING, SUSPENDED, KILLED -> Styles.WARNING;
        };
    }
}
