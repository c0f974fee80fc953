package org.gridloom.model.design;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Enum constants as project files and the window spell them: {@code AS_WRITTEN} is {@code as-written}. */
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

    /** A count with its noun: "1 job", "2 jobs". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
