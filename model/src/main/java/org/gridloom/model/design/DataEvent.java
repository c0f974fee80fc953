package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The instances of a dataset that a coordinator waits for or writes: a list of them, or a range.
 *
 * @param view the view that is the dataset
 * @param dataset Oozie's name for a dataset that is no view of the project
 */
@RecordBuilder
public record DataEvent(String name, String view, String dataset, List<String> instances, String first, String last)
        implements Named, DataEventBuilder.With {
    public DataEvent {
        instances = List.copyOf(instances);
    }

    public static DataEvent named(String name) {
        return new DataEvent(name, "", "", List.of("${coord:current(0)}"), "", "");
    }

    DataEvent withTexts(UnaryOperator<String> change) {
        return new DataEvent(
                name,
                view,
                change.apply(dataset),
                instances.stream().map(change).toList(),
                change.apply(first),
                change.apply(last));
    }
}
