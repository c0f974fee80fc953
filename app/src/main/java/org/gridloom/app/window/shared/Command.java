package org.gridloom.app.window.shared;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.gridloom.model.design.Words;

/**
 * Something that the user can ask for by a key, a menu or the command palette.
 *
 * @param applies whether it can be done now
 */
public record Command(String label, List<KeyCombination> keys, BooleanSupplier applies, Runnable action) {
    /** The keys are written like {@code Shortcut+C}, with commas between them. */
    public static Command of(String label, String keys, Runnable action) {
        return new Command(
                label, Words.list(keys).stream().map(KeyCombination::valueOf).toList(), () -> true, action);
    }

    public Command when(BooleanSupplier condition) {
        return new Command(label, keys, condition, action);
    }

    public boolean answers(KeyEvent key) {
        return keys.stream().anyMatch(combination -> combination.match(key)) && applies.getAsBoolean();
    }

    public String keyText() {
        return keys.stream().findFirst().map(KeyCombination::getDisplayText).orElse("");
    }
}
