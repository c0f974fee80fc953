package org.gridloom.exporters.oozie.el;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.exporters.api.rehearsal.Unknown;

/** The functions and constants that Oozie has everywhere. */
final class BasicFunctions {
    private static final List<String> SIZES = List.of("KB", "MB", "GB", "TB", "PB");
    private static final Map<String, Long> MINUTES = Map.of("MINUTES", 1L, "HOURS", 60L, "DAYS", 1440L);
    private static final Set<String> COUNTERS =
            Set.of("RECORDS", "MAP_IN", "MAP_OUT", "REDUCE_IN", "REDUCE_OUT", "GROUPS");

    private BasicFunctions() {}

    static Optional<Object> constant(String name) {
        if (SIZES.contains(name)) {
            return Optional.of(1L << (10 * (SIZES.indexOf(name) + 1)));
        }
        return COUNTERS.contains(name)
                ? Optional.of(Unknown.RUN_TIME.of(name))
                : Optional.ofNullable(MINUTES.get(name));
    }

    static Optional<Object> call(String signature, List<String> arguments) {
        return Optional.ofNullable(
                switch (signature) {
                    case "trim/1" -> arguments.get(0).trim();
                    case "urlEncode/1" -> URLEncoder.encode(arguments.get(0), UTF_8);
                    case "replaceAll/3" ->
                        Pattern.compile(arguments.get(1))
                                .matcher(new Metered(arguments.get(0)))
                                .replaceAll(arguments.get(2));
                    case "appendAll/3" ->
                        Stream.of(Pattern.compile(arguments.get(2)).split(new Metered(arguments.get(0))))
                                .map(part -> part + arguments.get(1))
                                .collect(joining(arguments.get(2)));
                    default -> null;
                });
    }

    /** An export finds a workflow's folder by cutting its file's name off, which needs only the end of the path. */
    static Optional<Object> onPartlyKnown(String signature, List<String> arguments) {
        boolean cutsFileName = signature.equals("replaceAll/3")
                && arguments.get(1).equals(Applications.FILE_NAME)
                && arguments.get(2).isEmpty()
                && arguments.get(0).matches("(?s).*/[\\w.-]+");
        return cutsFileName ? call(signature, arguments) : Optional.empty();
    }

    /** Text that can be read only so often, since someone else's pattern could otherwise take for ever. */
    private static final class Metered implements CharSequence {
        private final String text;
        private int readsLeft = 5_000_000;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (readsLeft-- < 0) {
                throw new IllegalArgumentException("the pattern takes too long to rehearse");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
