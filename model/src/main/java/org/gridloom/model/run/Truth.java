package org.gridloom.model.run;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A statement about a run, kept as short as plain logic allows. Statements share their parts, so each caches its hash. */
public final class Truth {
    public enum Kind {
        TRUE,
        FALSE,
        RAN,
        FAILED,
        CHOSE,
        NOT,
        ALL,
        ANY
    }

    public static final Truth TRUE = new Truth(Kind.TRUE, "", "", List.of());
    public static final Truth FALSE = new Truth(Kind.FALSE, "", "", List.of());

    private final Kind kind;
    private final String step;
    private final String outcome;
    private final List<Truth> parts;
    private final int hash;
    private final double size;

    private Truth(Kind kind, String step, String outcome, List<Truth> parts) {
        this.kind = kind;
        this.step = step;
        this.outcome = outcome;
        this.parts = parts;
        this.hash = Objects.hash(kind.name(), step, outcome, parts);
        this.size = 1 + parts.stream().mapToDouble(Truth::size).sum();
    }

    static Truth about(Kind kind, String step) {
        return new Truth(kind, step, "", List.of());
    }

    public static Truth chose(String decision, String outcome) {
        return new Truth(Kind.CHOSE, decision, outcome, List.of());
    }

    public static Truth any(Stream<Truth> truths) {
        return join(Kind.ANY, truths, TRUE, FALSE);
    }

    public static Truth all(Stream<Truth> truths) {
        return join(Kind.ALL, truths, FALSE, TRUE);
    }

    public Truth and(Truth other) {
        return all(Stream.of(this, other));
    }

    public Truth not() {
        return switch (kind) {
            case TRUE -> FALSE;
            case FALSE -> TRUE;
            case NOT -> parts.get(0);
            default -> new Truth(Kind.NOT, "", "", List.of(this));
        };
    }

    public Kind kind() {
        return kind;
    }

    /** The step that ran, failed or chose. */
    public String step() {
        return step;
    }

    public String outcome() {
        return outcome;
    }

    public List<Truth> parts() {
        return parts;
    }

    /** A statement of the same kind about other parts. */
    public Truth withParts(List<Truth> others) {
        return switch (kind) {
            case NOT -> others.get(0).not();
            case ALL -> all(others.stream());
            case ANY -> any(others.stream());
            default -> this;
        };
    }

    /** How many terms it has when written out, which can be far more than it holds. */
    public double size() {
        return size;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Truth that
                        && hash == that.hash
                        && kind == that.kind
                        && step.equals(that.step)
                        && outcome.equals(that.outcome)
                        && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static Truth join(Kind kind, Stream<Truth> truths, Truth decisive, Truth neutral) {
        List<Truth> parts =
                truths.filter(truth -> !truth.equals(neutral)).distinct().toList();
        if (parts.contains(decisive)) {
            return decisive;
        }
        if (parts.size() <= 1) {
            return parts.isEmpty() ? neutral : parts.get(0);
        }
        return new Truth(kind, "", "", parts);
    }
}
