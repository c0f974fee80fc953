package org.gridloom.model.problem;

/** Something wrong with a design, or worth knowing about an export, and what to do about it. */
public record Problem(Severity severity, Address address, String message, String fix) {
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
