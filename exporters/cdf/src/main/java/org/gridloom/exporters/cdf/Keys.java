package org.gridloom.exporters.cdf;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.gridloom.model.catalogue.CdfKey;
import org.gridloom.model.catalogue.CdfKeys;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Words;

/**
 * The keys of one of CDF's flat maps, as a job holds them. Beside CDF's own there are marks, which an import leaves
 * where the file was written in another way than an export would choose.
 */
record Keys(Map<String, String> all) {
    /** Each lists the keys that it applies to. */
    enum Mark {
        /** Absent, and stays so for as long as CDF's default is right. */
        LEFT_OUT,
        /** Has {@code !path} but no variable. */
        TAGGED,
        /** Has a variable but no {@code !path}, so CDF takes it as text. */
        UNTAGGED,
        /** A variable without quotes, which CDF fills in with no tag. */
        UNQUOTED,
        /** Its value is YAML, not text. */
        NESTED,
        /** The database has a key of its own. */
        SPLIT,
        /** The file starts with a byte-order mark. */
        BOM,
        /** The file has Windows line ends. */
        CRLF;

        String key() {
            return "_" + Words.of(this);
        }
    }

    static final Keys NONE = new Keys(Map.of());

    static boolean isMark(String key) {
        return key.startsWith("_") && Words.parse(Mark.class, key.substring(1)).isPresent();
    }

    /** CDF's keys alone. */
    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>(all);
        values.keySet().removeIf(Keys::isMark);
        return values;
    }

    boolean has(String key) {
        return all.containsKey(key);
    }

    String get(String key) {
        return all.getOrDefault(key, "");
    }

    boolean isTrue(String key) {
        return get(key).equalsIgnoreCase("true");
    }

    Keys with(String key, String value) {
        return new Keys(Ordered.with(all, key, value));
    }

    Keys without(String key) {
        return new Keys(Ordered.without(all, key));
    }

    boolean is(Mark mark, String key) {
        return Words.list(get(mark.key())).contains(key);
    }

    Keys marked(Mark mark, String key) {
        return is(mark, key) ? this : with(mark.key(), has(mark.key()) ? get(mark.key()) + ", " + key : key);
    }

    /** These keys and one of the other's, under a name of choice and with its marks. */
    Keys plus(Keys other, String key, String name) {
        Keys result = with(name, other.get(key));
        for (Mark mark : Mark.values()) {
            result = other.is(mark, key) ? result.marked(mark, name) : result;
        }
        return result;
    }

    /** Those of CDF's keys that pass the test, with their marks. */
    Keys only(Predicate<String> wanted) {
        Keys result = NONE;
        for (String key : values().keySet()) {
            result = wanted.test(key) ? result.plus(this, key, key) : result;
        }
        return result;
    }

    /** The known keys in the catalogue's order, and then the others. */
    Keys inOrderOf(Field table) {
        Map<String, String> ordered = new LinkedHashMap<>();
        CdfKeys.in(table).stream().map(CdfKey::name).filter(this::has).forEach(key -> ordered.put(key, get(key)));
        ordered.putAll(all);
        return new Keys(ordered);
    }
}
