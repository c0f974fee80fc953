package org.gridloom.app.benchmark;

import java.awt.geom.Line2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gridloom.renderers.diagram.Box;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.diagram.Line;
import org.gridloom.renderers.diagram.Shape;

/** How untidy a layout is. Links count as straight lines between centres, so that only the places are judged. */
record Tangle(Diagram diagram) {
    private record Straight(int source, int target, Line2D line) {}

    long overlaps() {
        return pairs(diagram.shapes().stream().map(Shape::box).toList(), box -> box, Box::intersects);
    }

    long crossings() {
        return pairs(
                diagram.lines().stream().map(this::straight).toList(),
                link -> Box.spanning(link.line.getX1(), link.line.getY1(), link.line.getX2(), link.line.getY2()),
                (one, other) -> one.source != other.source
                        && one.target != other.target
                        && one.source != other.target
                        && one.target != other.source
                        && one.line.intersectsLine(other.line));
    }

    private Straight straight(Line line) {
        Box from = diagram.shapes().get(line.source()).box();
        Box to = diagram.shapes().get(line.target()).box();
        return new Straight(
                line.source(),
                line.target(),
                new Line2D.Double(from.centreX(), from.centreY(), to.centreX(), to.centreY()));
    }

    private static <T> long pairs(List<T> items, Function<T, Box> bounds, BiPredicate<T, T> meet) {
        List<T> fromTop = items.stream()
                .sorted(Comparator.comparingDouble(item -> bounds.apply(item).top()))
                .toList();
        return IntStream.range(0, fromTop.size())
                .mapToLong(index -> {
                    T item = fromTop.get(index);
                    double bottom = bounds.apply(item).bottom();
                    return fromTop.subList(index + 1, fromTop.size()).stream()
                            .takeWhile(other -> bounds.apply(other).top() < bottom)
                            .filter(other -> meet.test(item, other))
                            .count();
                })
                .sum();
    }
}
