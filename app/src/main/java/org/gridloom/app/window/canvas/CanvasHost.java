package org.gridloom.app.window.canvas;

/** What a canvas asks of the window around it. */
public record CanvasHost(Workspace workspace, Dialogs dialogs, Background background, Consumer<Address> reveal, Consumer<Slice.Reach> runner, Consumer<Address> findUsages) {}
