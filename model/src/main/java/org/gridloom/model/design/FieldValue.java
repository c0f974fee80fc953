package org.gridloom.model.design;

import java.util.List;
import java.util.Map;

/** The value of one of a job's typed fields. */
public sealed interface FieldValue {
    boolean isEmpty();

    /** The value as a list; one text counts as a list of one. */
    List<String> items();

    record Text(String text) implements FieldValue {
        @Override
        public boolean isEmpty() {
            return text.isEmpty();
        }

        @Override
        public List<String> items() {
            return isEmpty() ? List.of() : List.of(text);
        }
    }

    record Items(List<String> items) implements FieldValue {
        public Items {
            items = List.copyOf(items);
        }

        @Override
        public boolean isEmpty() {
            return items.isEmpty();
        }
    }

    record Table(Map<String, String> entries) implements FieldValue {
        public Table {
            entries = Ordered.copyOf(entries);
        }

        @Override
        public boolean isEmpty() {
            return entries.isEmpty();
        }

        @Override
        public List<String> items() {
            return List.copyOf(entries.values());
        }
    }
}
