package org.gridloom.model.design;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Words as project files and the window spell them. The constant {@code AS_WRITTEN} is {@code as-written}. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String word) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> of(constant).equals(word))
                .findFirst();
    }

    /** A key as a heading: "input-path" is "Input path". */
    public static String label(String key) {
        return key.isEmpty()
                ? key
                : Character.toUpperCase(key.charAt(0)) + key.substring(1).replace('-', ' ');
    }

    public static String plural(String noun) {
        return noun.replaceFirst("y$", "ie") + "s";
    }

    /** The items between commas, without the spaces around them. */
    public static List<String> list(String text) {
        return Stream.of(text.split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** The items with commas between them; of a long list, the first ones, the last, and how many there are. */
    public static String some(List<String> items, int most) {
        return items.size() <= most
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, most - 1)) + ", ... " + items.get(items.size() - 1) + " ("
                        + items.size() + " in all)";
    }

    /** Empty text is false. */
    public static Optional<Boolean> truth(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off", "" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /** A count with its noun: "1 job", "2 jobs". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
