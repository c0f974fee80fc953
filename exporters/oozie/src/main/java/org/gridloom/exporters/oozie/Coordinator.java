package org.gridloom.exporters.oozie;

import java.util.Map;
import java.util.Optional;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.resolve.ResolvedSchedule;

/**
 * One coordinator of an upload.
 *
 * @param name what Oozie will call it
 * @param configuration what its bundle gives it
 * @param timing all that Oozie cannot change in a running one, as the design has it
 * @param times none if they are in a form that only Oozie can work out
 */
public record Coordinator(
        String schedule,
        String name,
        String file,
        Map<String, String> configuration,
        String timing,
        String start,
        String end,
        Optional<ResolvedSchedule> times) {
    /** The properties from which it takes its start and its end, so that one file serves a replacement too. */
    static final String START = "gridloom_start";

    static final String END = "gridloom_end";

    public Coordinator from(String time) {
        return new Coordinator(schedule, name, file, configuration, timing, time, end, times);
    }

    public Map<String, String> properties() {
        return Ordered.merged(configuration, Ordered.with(Map.of(START, start), END, end));
    }
}
