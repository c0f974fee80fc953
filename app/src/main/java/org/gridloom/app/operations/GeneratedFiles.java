package org.gridloom.app.operations;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.problem.Address;

/** The text files that an export makes for one element. */
public final class GeneratedFiles {
    private static final int MOST = 200;

    private GeneratedFiles() {}

    /** The element's own come first. A step that has none is in its workflow's; anything else without any gets all. */
    public static List<String> of(Checked checked, Address element) {
        FileTree tree = checked.files().orElseThrow();
        List<String> generated = tree.files().keySet().stream()
                .filter(path -> !checked.design().files().containsKey(path)
                        && tree.files().get(path) instanceof FileContent.InMemory
                        && !path.matches(".*\\.(jar|zip)"))
                .toList();
        Stream<Predicate<Address>> widening = Stream.of(
                origin -> origin.at().equals(element.at()),
                origin -> origin.at().equals(Address.of(element.kind(), element.name())),
                origin -> origin.kind() == element.kind() && origin.name().equals(element.name()));
        List<String> own = widening.flatMap(test -> generated.stream().filter(path -> test.test(tree.origin(path))))
                .distinct()
                .limit(MOST)
                .toList();
        return own.isEmpty() ? generated.stream().limit(MOST).toList() : own;
    }
}
