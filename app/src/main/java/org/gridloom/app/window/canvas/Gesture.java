package org.gridloom.app.window.canvas;

/** What happens between pressing and releasing a mouse button. Points are the view's. */
interface Gesture {
    void drag(double x, double y);

    void release(double x, double y);

    /** Ends it with no effect. */
    default void cancel() {}
}
