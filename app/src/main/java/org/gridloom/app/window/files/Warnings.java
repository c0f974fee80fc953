package org.gridloom.app.window.files;

import java.util.EnumMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.gridloom.app.window.shared.Dialogs;

/** What must stay in sight until it is put right, one line a topic. */
public final class Warnings {
    enum Topic {
        DRAFT,
        DISK,
        SCRIPT
    }

    /** A sentence, and a button if something can be done about it here. */
    public record Warning(String text, Optional<Dialogs.Answer> remedy) {}

    private final ObservableMap<Topic, Warning> shown = FXCollections.observableMap(new EnumMap<>(Topic.class));

    public void subscribe(Consumer<List<Warning>> listener) {
        shown.subscribe(() -> listener.accept(List.copyOf(shown.values())));
    }

    void show(Topic topic, String text) {
        shown.put(topic, new Warning(text, Optional.empty()));
    }

    void show(Topic topic, String text, Dialogs.Answer remedy) {
        shown.put(topic, new Warning(text, Optional.of(remedy)));
    }

    void clear(Topic topic) {
        shown.remove(topic);
    }
}
