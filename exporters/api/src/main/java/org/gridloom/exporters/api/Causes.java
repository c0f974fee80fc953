package org.gridloom.exporters.api;

import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Puts a library's failure into words. */
public final class Causes {
    private Causes() {}

    /** The first line of the innermost cause, which is the one that says what happened. */
    public static String of(Throwable failure) {
        List<Throwable> chain = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .toList();
        Throwable cause = chain.get(chain.size() - 1);
        String message = Objects.requireNonNullElse(
                        cause.getMessage(), cause.getClass().getSimpleName())
                .lines()
                .findFirst()
                .orElse("");
        if (chain.stream().anyMatch(SSLException.class::isInstance)) {
            return "its TLS certificate is not trusted, or does not fit its name (" + message + ")";
        }
        return cause instanceof UnknownHostException
                ? "unknown host " + message
                : cause instanceof SocketTimeoutException ? "it did not answer in time" : message;
    }

    public static String hiding(String text, Collection<String> secrets) {
        return secrets.stream()
                .filter(secret -> !secret.isEmpty())
                .reduce(text, (shown, secret) -> shown.replace(secret, "***"));
    }
}
