package org.gridloom.exporters.oozie.xml;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares XML by what it says: layout and the places of comments do not count. */
public final class Meaning {
    private Meaning() {}

    public static boolean same(Xml one, Xml other) {
        return sameElements(one, other) && comments(one).equals(comments(other));
    }

    private static boolean sameElements(Xml one, Xml other) {
        List<Xml> left = one.elements();
        List<Xml> right = other.elements();
        return one.name().equals(other.name())
                && one.attributes().equals(other.attributes())
                && one.exactText().strip().equals(other.exactText().strip())
                && left.size() == right.size()
                && IntStream.range(0, left.size()).allMatch(index -> sameElements(left.get(index), right.get(index)));
    }

    private static List<String> comments(Xml root) {
        return Stream.of(
                        root.before().stream(),
                        root.descendants().flatMap(element -> element.children().stream()),
                        root.after().stream())
                .flatMap(nodes -> nodes)
                .filter(Xml::isComment)
                .map(comment -> comment.exactText().strip().replaceAll("\\s+", " "))
                .sorted()
                .toList();
    }
}
