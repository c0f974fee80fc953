package org.gridloom.model.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A link, as held by the step that it leads to.
 *
 * @param caseName the decision's case, for a link of kind {@code CASE}
 */
public record Link(String from, Kind kind, String caseName) {
    public enum Kind {
        SUCCESS,
        FAILURE,
        /** A failure link after which the run may still succeed. */
        RECOVERY,
        CASE,
        /** From a view's writer to its reader. Resolving adds these; they order, but start nothing. */
        ORDER;

        public boolean followsFailure() {
            return this == FAILURE || this == RECOVERY;
        }
    }

    public static Link after(String from) {
        return of(from, Kind.SUCCESS);
    }

    public static Link of(String from, Kind kind) {
        return new Link(from, kind, "");
    }

    public static Link onCase(String decision, String caseName) {
        return new Link(decision, Kind.CASE, caseName);
    }

    public Link withFrom(String source) {
        return new Link(source, kind, caseName);
    }

    /** Grouped as a project file groups them and without repeats, so that a saved step reopens equal. */
    static List<Link> inFileOrder(List<Link> links) {
        if (links.size() <= 1) {
            return List.copyOf(links);
        }
        List<Link> ordered = new ArrayList<>(new LinkedHashSet<>(links));
        ordered.sort(Comparator.comparing(Link::kind).thenComparing(link -> link.kind == Kind.CASE ? link.from : ""));
        return List.copyOf(ordered);
    }
}
