package org.gridloom.model.design;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcollections.OrderedPMap;

/** Named elements in a stable order. A changed copy shares all the rest, which keeps undo cheap. */
public final class ByName<T extends Named> implements Iterable<T> {
    private final OrderedPMap<String, T> elements;

    private ByName(OrderedPMap<String, T> elements) {
        this.elements = elements;
    }

    public static <T extends Named> ByName<T> empty() {
        return new ByName<>(OrderedPMap.empty());
    }

    public static <T extends Named> ByName<T> of(Iterable<T> elements) {
        OrderedPMap<String, T> all = OrderedPMap.empty();
        for (T element : elements) {
            all = all.plus(element.name(), element);
        }
        return new ByName<>(all);
    }

    public Optional<T> find(String name) {
        return Optional.ofNullable(elements.get(name));
    }

    public T get(String name) {
        return find(name).orElseThrow(() -> new NoSuchElementException(name));
    }

    public boolean has(String name) {
        return elements.containsKey(name);
    }

    /** Replaces the element of that name where it stands, or adds one at the end. */
    public ByName<T> with(T element) {
        return element.equals(elements.get(element.name()))
                ? this
                : new ByName<>(elements.plus(element.name(), element));
    }

    public ByName<T> without(Collection<String> names) {
        return new ByName<>(elements.minusAll(names));
    }

    public ByName<T> update(String name, UnaryOperator<T> change) {
        return with(change.apply(get(name)));
    }

    /** Changes every element. One that comes back with another name keeps its place. */
    public ByName<T> map(UnaryOperator<T> change) {
        ByName<T> result = this;
        for (T element : this) {
            T changed = change.apply(element);
            if (!changed.name().equals(element.name())) {
                return of(stream().map(change).toList());
            }
            result = result.with(changed);
        }
        return result;
    }

    public List<String> names() {
        return List.copyOf(elements.keySet());
    }

    public int size() {
        return elements.size();
    }

    public boolean isEmpty() {
        return elements.isEmpty();
    }

    public Stream<T> stream() {
        return elements.values().stream();
    }

    @Override
    public Iterator<T> iterator() {
        return elements.values().iterator();
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof ByName<?> that
                        && size() == that.size()
                        && stream().toList().equals(that.stream().toList()));
    }

    @Override
    public int hashCode() {
        return elements.hashCode();
    }

    @Override
    public String toString() {
        return elements.values().toString();
    }
}
