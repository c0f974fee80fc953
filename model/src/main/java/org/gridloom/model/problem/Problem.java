package org.gridloom.model.problem;

import java.util.List;

/**
 * Something wrong with a design, or worth knowing about an export, and what to do about it.
 *
 * @param addedWaits the steps that an export makes its step wait for, though no link says so
 */
public record Problem(Severity severity, Address address, String message, String fix, List<Address> addedWaits) {
    public Problem(Severity severity, Address address, String message, String fix) {
        this(severity, address, message, fix, List.of());
    }

    public enum Severity {
        /** The target would refuse it or run it wrongly. */
        ERROR,
        /** It depends on something outside the project. */
        WARNING,
        /** A line of an import's or export's report. */
        NOTE
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    public String text() {
        return fix.isEmpty() ? message : message + "; " + fix;
    }
}
