package org.gridloom.app.window.editors;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import org.fxmisc.richtext.CodeArea;

/**
 * A control in which typing can be completed.
 *
 * @param anchor where on the screen the suggestions go
 * @param replacer puts one in place of what has been typed of it
 */
record TypingPlace(
        Node node,
        Supplier<String> text,
        IntSupplier caret,
        Supplier<Optional<Bounds>> anchor,
        Consumer<Completions.Suggestion> replacer) {
    static TypingPlace of(CodeArea area) {
        return new TypingPlace(
                area,
                area::getText,
                area::getCaretPosition,
                () -> {
                    // The caret has no bounds until the changed line is laid out.
                    area.layout();
                    return area.getCaretBounds();
                },
                chosen -> area.replaceText(chosen.start(), area.getCaretPosition(), chosen.text()));
    }

    static TypingPlace of(TextInputControl field) {
        return new TypingPlace(
                field,
                field::getText,
                field::getCaretPosition,
                () -> Optional.ofNullable(field.localToScreen(field.getBoundsInLocal())),
                chosen -> field.replaceText(chosen.start(), field.getCaretPosition(), chosen.text()));
    }
}
