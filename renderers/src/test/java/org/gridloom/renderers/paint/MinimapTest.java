package org.gridloom.renderers.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.gridloom.renderers.diagram.Box;
import org.junit.jupiter.api.Test;

class MinimapTest {
    private final Box diagram = new Box(-500, 100, 4000, 2000);

    @Test
    void isAbsentWhileEverythingIsInView() {
        assertThat(Minimap.of(diagram, Viewport.fitting(diagram, 800, 600), 800, 600))
                .isEmpty();
    }

    @Test
    void pressInItsMiddleShowsTheMiddleOfTheDiagram() {
        Viewport view = new Viewport(0, 0, 1);
        Minimap map = Minimap.of(diagram, view, 800, 600).orElseThrow();
        Box shown = map.centring(view, map.panel().centreX(), map.panel().centreY(), 800, 600)
                .visible(800, 600);
        assertThat(shown.centreX()).isCloseTo(diagram.centreX(), within(0.01));
        assertThat(shown.centreY()).isCloseTo(diagram.centreY(), within(0.01));
    }
}
