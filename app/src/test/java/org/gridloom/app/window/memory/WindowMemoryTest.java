package org.gridloom.app.window.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class WindowMemoryTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1366, 768);
    private static final Rectangle2D MONITOR = new Rectangle2D(1366, 0, 2560, 1440);
    private static final Rectangle2D ON_MONITOR = new Rectangle2D(1500, 100, 1200, 1000);

    @Test
    void aWindowStaysOnItsScreen() {
        assertThat(WindowMemory.onAScreen(ON_MONITOR, List.of(LAPTOP, MONITOR))).isEqualTo(ON_MONITOR);
    }

    @Test
    void aWindowWhoseScreenIsGoneFitsOnAnother() {
        assertThat(WindowMemory.onAScreen(ON_MONITOR, List.of(LAPTOP))).isEqualTo(new Rectangle2D(166, 0, 1200, 768));
    }
}
