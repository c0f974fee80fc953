package org.gridloom.exporters.azkaban.server;

import java.util.Optional;

/** The version of a project that an upload made, and what the server had to remark. */
public record Upload(int version, Optional<String> warning) {}
