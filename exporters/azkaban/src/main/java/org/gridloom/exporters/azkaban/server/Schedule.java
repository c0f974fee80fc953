package org.gridloom.exporters.azkaban.server;

/**
 * A flow's schedule.
 *
 * @param nextRun as the server words it, in its own time zone
 * @param recurrence a cron expression, or a period as the server words it
 */
public record Schedule(long id, String nextRun, String recurrence) {}
