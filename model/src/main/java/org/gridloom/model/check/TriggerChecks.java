package org.gridloom.model.check;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.Trigger;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.Interval;

/** Checks what a schedule's Azkaban trigger waits for. */
public final class TriggerChecks {
    private static final long LONGEST_WAIT_MINUTES = 10 * 24 * 60;

    private TriggerChecks() {}

    public static void check(List<Trigger> triggers, Schedule schedule, Optional<Interval> timeout, Problems problems) {
        Address address = Address.of(Address.Kind.SCHEDULE, schedule.name());
        if (!triggers.isEmpty() && schedule.timeout().isEmpty()) {
            problems.error(
                    address.at("timeout"), "it waits for something without a timeout", "give one of at least 1 minute");
        }
        if (!triggers.isEmpty()
                && timeout.filter(wait -> wait.roughMinutes() > LONGEST_WAIT_MINUTES)
                        .isPresent()) {
            problems.warning(address.at("timeout"), "Azkaban waits at most 10 days", "shorten the timeout");
        }
        Set<Trigger> seen = new HashSet<>();
        for (Trigger trigger : triggers) {
            Address at = address.at("waits-for", trigger.name());
            if (trigger.type().isBlank()) {
                problems.error(at, "'" + trigger.name() + "' has no type", "name the server's plugin for it");
            }
            if (!seen.add(trigger.withName(""))) {
                problems.error(at, "'" + trigger.name() + "' waits for the same as an earlier entry", "remove it");
            }
            if (trigger.type().equals("dali")) {
                Map.of("view", ".+", "window", "0*[1-9]\\d*", "delay", "\\d+", "unit", "daily|hourly")
                        .entrySet()
                        .stream()
                        .filter(rule -> !trigger.parameters()
                                .getOrDefault(rule.getKey(), "")
                                .matches(rule.getValue()))
                        .map(Map.Entry::getKey)
                        .sorted()
                        .forEach(
                                key -> problems.error(
                                        at,
                                        "'" + trigger.name() + "' has no valid " + key,
                                        "give a view, a window of 1 or more, a delay of 0 or more, and the unit daily or hourly"));
            }
        }
    }
}
