package org.gridloom.model.design;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The rules for names, and new names that clash with none. */
public final class Names {
    private static final Pattern QUALIFIED = Pattern.compile("[A-Za-z0-9-]+");
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_-]*");
    private static final Pattern UNFIT_FOR_FILE = Pattern.compile("[\\p{Cntrl}<>:\"|?*]|(?:^|/)[.\\s]|\\s(?:/|$)");

    private Names() {}

    /** Whether the name may be part of a qualified one, where {@code _} separates the parts. */
    public static boolean isQualifiable(String name) {
        return QUALIFIED.matcher(name).matches();
    }

    /** The rule for views, schedules and bundles, whose names end up in Oozie's XML and in SQL. */
    public static boolean isIdentifier(String name) {
        return IDENTIFIER.matcher(name).matches();
    }

    /** An identifier that looks like the text. */
    public static String identifier(String text) {
        return text.replaceAll("[^\\w-]", "-").replaceFirst("^(?![A-Za-z])", "run-");
    }

    public static boolean isDefinition(String name) {
        return name.matches("[^\\s{}]+");
    }

    /** Whether a workflow can have the name, which is also its file's. */
    public static boolean fitsWorkflowFile(String name) {
        return name.length() <= 200
                && RelativePath.isSafe(name)
                && !UNFIT_FOR_FILE.matcher(name).find();
    }

    /** The name itself or, if that is taken, the first free one of {@code name-2}, {@code name-3} and so on. */
    public static String unused(String name, Predicate<String> taken) {
        return unusedInTurn(taken).apply(name);
    }

    /** The same for many names in turn, where what was taken stays taken. It tries no number twice. */
    public static UnaryOperator<String> unusedInTurn(Predicate<String> taken) {
        Map<String, Integer> tries = new HashMap<>();
        return name -> {
            while (true) {
                int number = tries.merge(name, 1, Integer::sum);
                String candidate = number == 1 ? name : name + "-" + number;
                if (!taken.test(candidate)) {
                    return candidate;
                }
            }
        };
    }

    /** The text with a dash for each character that a qualified name cannot hold. */
    public static String qualifiable(String text) {
        return text.replaceAll("[^A-Za-z0-9-]", "-");
    }
}
