package org.gridloom.app.window.canvas;

import java.util.function.Consumer;
import org.gridloom.app.window.shared.Background;
import org.gridloom.app.window.shared.Dialogs;
import org.gridloom.app.window.shared.Workspace;
import org.gridloom.model.problem.Address;
import org.gridloom.model.run.Slice;

/** What a canvas asks of the window around it. */
public record CanvasHost(
        Workspace workspace,
        Dialogs dialogs,
        Background background,
        Consumer<Address> reveal,
        Consumer<Slice.Reach> runner,
        Consumer<Address> findUsages) {}
