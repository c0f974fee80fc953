package org.gridloom.model.resolve;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridloom.model.design.View;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/**
 * A view on one grid.
 *
 * @param settings the view with its definitions filled in
 * @param location where one instance lies, partitions included
 * @param frequency empty if it has only one instance
 * @param doneFlag empty if the folder itself marks an instance as complete
 */
public record ResolvedView(View settings, String location, Optional<Interval> frequency, Optional<String> doneFlag) {
    public String name() {
        return settings.name();
    }

    public View.Storage storage() {
        return settings.storage();
    }

    public String format() {
        return settings.format();
    }

    public String delimiter() {
        return settings.delimiter();
    }

    public Address address() {
        return Address.of(Address.Kind.VIEW, name());
    }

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

    /** Where the instance for a business date lies. */
    public String locationAt(LocalDateTime date) {
        return Placeholders.at(location, date);
    }

    /** The paths whose existence shows that the instances are complete. */
    public List<String> flags(ViewUse use) {
        return locations(use).stream()
                .map(folder -> doneFlag.map(flag -> folder + "/" + flag).orElse(folder))
                .toList();
    }
}
