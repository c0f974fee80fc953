package org.gridloom.exporters.spark;

import java.time.LocalDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the user gives a launch, in a scheduler's place.
 *
 * @param secrets finds a secret's value by its name
 */
public record LaunchInputs(
        LocalDateTime businessDate, Map<String, String> parameters, Function<String, Optional<String>> secrets) {}
