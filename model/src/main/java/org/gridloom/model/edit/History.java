package org.gridloom.model.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.gridloom.model.design.Project;

/** Unlimited undo. It keeps the earlier values, which share all that did not change, so no edit needs an inverse. */
public final class History {
    private record Revision(Project project, String label) {}

    private final Deque<Revision> past = new ArrayDeque<>();
    private final Deque<Revision> future = new ArrayDeque<>();
    private Project current;
    private Project saved;
    private String openMergeKey = "";

    public History(Project opened) {
        current = opened;
        saved = opened;
    }

    public Project current() {
        return current;
    }

    /** An edit that changes nothing leaves no trace. */
    public void apply(Edit edit) {
        Project next = edit.applyTo(current);
        if (next.equals(current)) {
            return;
        }
        if (edit.mergeKey().isEmpty() || !edit.mergeKey().equals(openMergeKey)) {
            past.push(new Revision(current, edit.label()));
        }
        openMergeKey = edit.mergeKey();
        future.clear();
        current = next;
    }

    public void undo() {
        move(past, future);
    }

    public void redo() {
        move(future, past);
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(past.peek()).map(Revision::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(future.peek()).map(Revision::label);
    }

    /** Takes the value that was written, since editing may have gone on meanwhile. */
    public void markSaved(Project written) {
        saved = written;
        openMergeKey = "";
    }

    public Project saved() {
        return saved;
    }

    public boolean isDirty() {
        return !current.equals(saved);
    }

    private void move(Deque<Revision> from, Deque<Revision> to) {
        Revision revision = from.poll();
        if (revision != null) {
            to.push(new Revision(current, revision.label()));
            current = revision.project();
            openMergeKey = "";
        }
    }
}
