package org.gridloom.exporters.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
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

    /** Also where XML, a URL or a backslash has escaped a secret, and where its lines stand apart. */
    public static String hiding(String text, Collection<String> secrets) {
        // One secret may be part of another.
        return secrets.stream()
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .reduce(
                        text,
                        (shown, secret) -> shown.replaceAll(
                                secret.codePoints().mapToObj(Causes::spellings).collect(joining()), "***"));
    }

    private static String spellings(int codePoint) {
        String own = Character.toString(codePoint);
        return own.matches("\\w")
                ? own
                : "(?:&#?\\w{1,8};|(?:%\\p{XDigit}{2}){" + own.getBytes(UTF_8).length + "}|\\\\?" + Pattern.quote(own)
                        + (own.equals(" ") ? "|\\+)" : ")");
    }
}
