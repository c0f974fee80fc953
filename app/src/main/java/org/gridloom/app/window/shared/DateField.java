package org.gridloom.app.window.shared;

import atlantafx.base.theme.Styles;
import java.time.LocalDateTime;
import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.TextField;
import org.gridloom.model.text.BusinessDate;

/** A field for the business date that the whole window shares. */
public final class DateField {
    private DateField() {}

    public static TextField of(Workspace workspace) {
        TextField field = new TextField(BusinessDate.text(workspace.date().get()));
        field.setPrefColumnCount(10);
        field.setId("date");
        field.setAccessibleText("Business date");
        ChangeListener<LocalDateTime> follower = (date, before, after) -> {
            if (!BusinessDate.parse(field.getText()).equals(Optional.of(after))) {
                field.setText(BusinessDate.text(after));
            }
        };
        // Forms come and go, so the date must not keep their fields alive.
        field.setUserData(follower);
        workspace.date().addListener(new WeakChangeListener<>(follower));
        field.textProperty().addListener((text, before, after) -> {
            field.pseudoClassStateChanged(
                    Styles.STATE_DANGER, BusinessDate.parse(after).isEmpty());
            BusinessDate.parse(after).ifPresent(workspace.date()::set);
        });
        return field;
    }
}
