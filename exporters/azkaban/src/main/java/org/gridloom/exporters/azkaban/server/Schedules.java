package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The calls about schedules. A flow has at most one. */
final class Schedules {
    private static final String PATH = "schedule";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("h,mm,a,'UTC'", Locale.US);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("MM/dd/yyyy", Locale.US);

    private final Connection connection;
    private final Projects projects;

    Schedules(Connection connection, Projects projects) {
        this.connection = connection;
        this.projects = projects;
    }

    Schedule set(String project, String flow, Recurrence recurrence, RunOptions options) {
        Map<String, String> fields = new TreeMap<>(new OptionFields(projects).of(project, flow, options));
        fields.put("projectName", project);
        fields.put("projectId", Long.toString(projects.id(project)));
        if (recurrence instanceof Recurrence.Cron cron) {
            fields.put("ajax", "scheduleCronFlow");
            fields.put("cronExpression", cron.expression());
        } else if (recurrence instanceof Recurrence.Every every) {
            fields.putAll(periodFields(every));
        }
        if (!connection.send(Call.post(PATH, fields)).accepted().has("status")) {
            throw CallFailed.refused(
                    recurrence instanceof Recurrence.Cron
                            ? "this version of Azkaban has no cron schedules; give a period"
                            : "this version of Azkaban has no schedules by period; give a cron expression");
        }
        // The server reports success even if it could not store the schedule.
        return find(project, flow).orElseThrow(() -> CallFailed.refused("the server did not keep the schedule"));
    }

    Optional<Schedule> find(String project, String flow) {
        Map<String, String> fields =
                Map.of("ajax", "fetchSchedule", "projectId", Long.toString(projects.id(project)), "flowId", flow);
        return Optional.of(connection.send(Call.get(PATH, fields)).accepted().path("schedule"))
                .filter(JsonNode::isObject)
                .map(schedule -> new Schedule(
                        schedule.path("scheduleId").asLong(),
                        schedule.path("nextExecTime").asText(),
                        schedule.path(schedule.hasNonNull("cronExpression") ? "cronExpression" : "period")
                                .asText()));
    }

    boolean remove(String project, String flow) {
        Optional<Schedule> schedule = find(project, flow);
        schedule.ifPresent(found -> connection
                .send(Call.post(PATH, Map.of("action", "removeSched", "scheduleId", Long.toString(found.id()))))
                .acceptedWith("status"));
        return schedule.isPresent();
    }

    private static Map<String, String> periodFields(Recurrence.Every every) {
        if (every.period().amount() <= 0) {
            throw CallFailed.refused("the period must be longer than zero");
        }
        ZonedDateTime first = every.first().atZone(ZoneOffset.UTC);
        String unit = switch (every.period().unit()) {
            case MINUTE -> "m";
            case HOUR -> "h";
            case DAY -> "d";
            case MONTH -> "M";
        };
        return Map.of(
                "ajax",
                "scheduleFlow",
                "scheduleDate",
                DATE.format(first),
                "scheduleTime",
                TIME.format(first),
                "is_recurring",
                "on",
                "period",
                every.period().amount() + unit);
    }
}
