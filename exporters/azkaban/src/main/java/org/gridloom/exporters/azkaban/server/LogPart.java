package org.gridloom.exporters.azkaban.server;

/**
 * A stretch of a log; empty at the log's present end.
 *
 * @param nextOffset where to go on, in bytes
 */
public record LogPart(String text, int nextOffset) {}
