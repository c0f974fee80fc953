package org.gridloom.exporters.api;

import java.util.Locale;
import java.util.Optional;

/** Secrets come from the environment, and so never reach a project or an export. */
public final class Secrets {
    private Secrets() {}

    public static String variable(String secret) {
        return "GRIDLOOM_SECRET_" + secret.toUpperCase(Locale.ROOT);
    }

    public static Optional<String> fromEnvironment(String secret) {
        return Optional.ofNullable(System.getenv(variable(secret)));
    }
}
