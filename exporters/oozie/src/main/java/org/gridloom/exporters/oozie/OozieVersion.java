package org.gridloom.exporters.oozie;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/** A release of Oozie, which decides the schemas that an export uses. */
record OozieVersion(int major, int minor) {
    static final OozieVersion USUAL = new OozieVersion(4, 3);
    static final OozieVersion WITH_GIT = new OozieVersion(5, 1);

    private static final Pattern FORM = Pattern.compile("([4-9])(?:\\.(\\d{1,2}))?(?:[.-].*)?");
    private static final OozieVersion FIVE = new OozieVersion(5, 0);
    private static final Map<String, String> BEFORE_FIVE = Map.of(
            "workflow",
            "0.5",
            "shell-action",
            "0.3",
            "hive-action",
            "0.5",
            "hive2-action",
            "0.1",
            "spark-action",
            "0.2",
            "sqoop-action",
            "0.4",
            "distcp-action",
            "0.2");
    private static final Map<String, String> UNCHANGED = Map.of(
            "coordinator", "0.4", "bundle", "0.2", "email-action", "0.2", "ssh-action", "0.2", "git-action", "1.0");

    /** The release that brought each schema that 4.1 lacks, apart from those of version 1.0. */
    private static final Map<String, OozieVersion> SINCE = Map.of(
            "hive2-action:0.1",
            new OozieVersion(4, 2),
            "spark-action:0.1",
            new OozieVersion(4, 2),
            "hive2-action:0.2",
            USUAL,
            "hive-action:0.6",
            USUAL,
            "spark-action:0.2",
            USUAL,
            "coordinator:0.5",
            USUAL,
            "git-action:1.0",
            WITH_GIT);

    /** None if the grid does not say. */
    static Optional<OozieVersion> of(Grid grid, Problems report) {
        Matcher parts = FORM.matcher(grid.oozieVersion().strip());
        if (parts.matches()) {
            return Optional.of(new OozieVersion(
                    Integer.parseInt(parts.group(1)), parts.group(2) == null ? 3 : Integer.parseInt(parts.group(2))));
        }
        if (!grid.oozieVersion().isBlank()) {
            report.error(
                    Address.of(Address.Kind.GRID, grid.name()).at("oozie-version"),
                    "'" + grid.oozieVersion() + "' is not a version of Oozie from 4 on",
                    "write it like 4.3 or 5.2.1");
        }
        return Optional.empty();
    }

    static String namespace(String kind, String schema) {
        return "uri:oozie:" + kind + ":" + schema;
    }

    /** The version of the schema for a kind, such as {@code workflow} or {@code hive-action}. A query came later than a script. */
    String schemaOf(String kind, boolean hasQuery) {
        if (UNCHANGED.containsKey(kind) || isAtLeast(FIVE)) {
            return UNCHANGED.getOrDefault(kind, "1.0");
        }
        return hasQuery
                ? (kind.equals("hive-action") ? "0.6" : "0.2")
                : kind.equals("spark-action") && !isAtLeast(USUAL) ? "0.1" : BEFORE_FIVE.get(kind);
    }

    /** The later release that the namespace needs, if this one lacks it. */
    Optional<OozieVersion> lacks(String namespace) {
        return Optional.ofNullable(SINCE.getOrDefault(
                        namespace.replace("uri:oozie:", ""), namespace.matches("uri:oozie:.*:1\\.0") ? FIVE : null))
                .filter(since -> !isAtLeast(since));
    }

    String text() {
        return major + "." + minor;
    }

    private boolean isAtLeast(OozieVersion other) {
        return major != other.major ? major > other.major : minor >= other.minor;
    }
}
