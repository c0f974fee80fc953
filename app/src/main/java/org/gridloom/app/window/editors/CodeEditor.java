package org.gridloom.app.window.editors;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.fxmisc.richtext.model.TwoDimensional;

/** Edits code with line numbers, highlighting and completion. It keeps the text's kind of line ends. */
public final class CodeEditor {
    /** Longer texts stay plain, since each keystroke colours the whole text. */
    private static final int MOST_HIGHLIGHTED = 200_000;

    private final CodeArea area = new CodeArea();
    private final StackPane frame = new StackPane(new VirtualizedScrollPane<>(area));
    private final CompletionPopup popup;
    private Syntax syntax;
    private String lineEnd = "\n";
    private boolean showing;

    /** The listener hears of the user's changes, not of those made with {@link #show}. */
    public CodeEditor(Syntax syntax, Completions completions, Consumer<String> onEdit) {
        this.syntax = syntax;
        frame.setUserData(this);
        popup = new CompletionPopup(TypingPlace.of(area), completions);
        frame.getStyleClass().add("code-editor");
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        area.textProperty().addListener((property, before, after) -> {
            if (!showing) {
                onEdit.accept(after.replace("\n", lineEnd));
            }
        });
        area.plainTextChanges().subscribe(change -> {
            if (area.getLength() <= MOST_HIGHLIGHTED) {
                area.setStyleSpans(0, this.syntax.styles(area.getText()));
            }
            if (!showing && change.getInserted().length() <= 1) {
                // By then the caret has moved.
                Platform.runLater(popup::typed);
            }
        });
    }

    public Region node() {
        return frame;
    }

    /** The editor that the node is, or holds. */
    public static Optional<CodeEditor> in(Node node) {
        return Optional.ofNullable(node.lookup(".code-editor")).map(frame -> (CodeEditor) frame.getUserData());
    }

    /** For the next text that is shown. */
    public void use(Syntax next) {
        syntax = next;
    }

    public void makeReadOnly() {
        area.setEditable(false);
    }

    /** Selects the line of the first match or, without one, shows the top. */
    public void selectFirst(Pattern pattern) {
        pattern.matcher(area.getText())
                .results()
                .findFirst()
                .ifPresentOrElse(
                        match -> selectLine(area.offsetToPosition(match.start(), TwoDimensional.Bias.Forward)
                                        .getMajor()
                                + 1),
                        () -> area.showParagraphAtTop(0));
    }

    /** Counted from 1. */
    public void selectLine(int line) {
        int paragraph = Math.min(line, area.getParagraphs().size()) - 1;
        area.selectRange(paragraph, area.getParagraphLength(paragraph), paragraph, 0);
        area.showParagraphAtTop(Math.max(0, paragraph - 2));
    }

    /** Leaves the editor alone if it already says this, so that typing is not disturbed. */
    public void show(String text) {
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        if (!area.getText().equals(lines)) {
            int caret = Math.min(area.getCaretPosition(), lines.length());
            showing = true;
            area.replaceText(lines);
            showing = false;
            area.moveTo(caret);
            if (caret == 0) {
                area.showParagraphAtTop(0);
            }
            area.getUndoManager().forgetHistory();
            popup.hide();
        }
    }
}
