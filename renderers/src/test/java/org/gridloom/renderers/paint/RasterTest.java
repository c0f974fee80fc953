package org.gridloom.renderers.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RasterTest {
    @Property(seed = "12", tries = 500)
    void lineMarksPixelsOnlyWhereItPasses(@ForAll long seed) {
        double[] ends = new Random(seed).doubles(4, -150, 200).toArray();
        Raster raster = new Raster(50, 40);
        raster.line(ends[0], ends[1], ends[2], ends[3], 0xFF);
        Line2D line = new Line2D.Double(ends[0], ends[1], ends[2], ends[3]);
        List<Integer> marked = IntStream.range(0, 50 * 40)
                .filter(index -> raster.pixels().get(index) != 0)
                .boxed()
                .toList();
        assertThat(marked).allMatch(index -> line.ptSegDist(index % 50, Math.floorDiv(index, 50)) < 2);
        assertThat(marked.isEmpty() && line.intersects(1, 1, 47, 37)).isFalse();
    }
}
