package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What only Oozie knows about a schedule. Includes and events belong to imported ones; any other's follow from its workflow's views.
 *
 * @param execution the order of waiting runs, such as {@code FIFO} or {@code LAST_ONLY}
 * @param throttle how many runs may wait at a time
 * @param includes the paths of dataset files
 */
@RecordBuilder
public record CoordinatorSettings(
        Origin origin,
        AppPath path,
        Declarations declared,
        String execution,
        String throttle,
        Map<String, String> sla,
        List<String> includes,
        ByName<DataEvent> inputs,
        ByName<DataEvent> outputs)
        implements CoordinatorSettingsBuilder.With {
    public static final CoordinatorSettings NONE = new CoordinatorSettings(
            Origin.NONE, AppPath.NONE, Declarations.NONE, "", "", Map.of(), List.of(), ByName.empty(), ByName.empty());

    public CoordinatorSettings {
        sla = Ordered.copyOf(sla);
        includes = List.copyOf(includes);
    }

    public Stream<DataEvent> events() {
        return Stream.concat(inputs.stream(), outputs.stream());
    }

    public CoordinatorSettings withEvents(UnaryOperator<DataEvent> change) {
        return withInputs(inputs.map(change)).withOutputs(outputs.map(change));
    }

    CoordinatorSettings withTexts(UnaryOperator<String> change) {
        return new CoordinatorSettings(
                        origin.withTexts(change),
                        path.withTexts(change),
                        declared.withTexts(change),
                        change.apply(execution),
                        change.apply(throttle),
                        Ordered.mapValues(sla, change),
                        includes.stream().map(change).toList(),
                        inputs,
                        outputs)
                .withEvents(event -> event.withTexts(change));
    }
}
