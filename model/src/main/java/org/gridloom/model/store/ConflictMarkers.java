package org.gridloom.model.store;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridloom.model.problem.Location;

/** Finds what git leaves in a file that it could not merge. */
public final class ConflictMarkers {
    public static final String ADVICE = "git left conflict markers here; resolve the conflict";

    private static final Pattern START = Pattern.compile("^<{7} ", Pattern.MULTILINE);

    private ConflictMarkers() {}

    public static Optional<Location> in(String file, String text) {
        Matcher start = START.matcher(text);
        return text.contains("\n>>>>>>> ") && start.find()
                ? Optional.of(new Location(
                        file, (int) text.substring(0, start.end()).lines().count()))
                : Optional.empty();
    }
}
