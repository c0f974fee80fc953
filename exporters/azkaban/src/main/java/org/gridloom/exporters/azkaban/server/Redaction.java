package org.gridloom.exporters.azkaban.server;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Takes secrets out of a server's words, since error pages tend to repeat the request. */
final class Redaction {
    private final List<String> spellings;

    Redaction(Stream<String> secrets) {
        this.spellings = secrets.filter(secret -> !secret.isEmpty())
                .flatMap(secret -> Stream.of(secret, Call.encoded(secret), StringEscapeUtils.escapeHtml4(secret)))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    String applyTo(String text) {
        return spellings.stream().reduce(text, (rest, secret) -> rest.replace(secret, "***"));
    }
}
