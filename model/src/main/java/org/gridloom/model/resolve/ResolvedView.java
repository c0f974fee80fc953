package org.gridloom.model.resolve;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/**
 * A view on one grid.
 *
 * @param frequency empty if it has only one instance
 * @param doneFlag empty if the folder itself marks an instance as complete
 */
public record ResolvedView(
        String name,
        View.Storage storage,
        String location,
        String format,
        String delimiter,
        Optional<Interval> frequency,
        Optional<String> doneFlag,
        String recordClass) {

    /** Where each of the instances lies, oldest first. */
    public List<String> locations(ViewUse use) {
        if (frequency.isEmpty()) {
            return List.of(location);
        }
        return IntStream.rangeClosed(use.first(), use.last())
                .mapToObj(instance -> Placeholders.rewrite(
                        location,
                        piece -> piece instanceof RunDate date
                                ? date.from(frequency.get().times(instance)).source()
                                : piece.source()))
                .toList();
    }

    /** The paths whose existence shows that the instances are complete. */
    public List<String> flags(ViewUse use) {
        return locations(use).stream()
                .map(folder -> doneFlag.map(flag -> folder + "/" + flag).orElse(folder))
                .toList();
    }
}
