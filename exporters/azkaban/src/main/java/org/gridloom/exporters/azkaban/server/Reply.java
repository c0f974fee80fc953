package org.gridloom.exporters.azkaban.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/** What the server answered. It has many ways to say no, and most come with HTTP 200. */
final class Reply {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern PASSWORD_FIELD = Pattern.compile("type=[\"']?password");
    private static final Pattern MARKUP = Pattern.compile("</?[A-Za-z!][^<>]*+>");
    private static final int MAX_QUOTED = 600;

    private final int status;
    private final String body;
    private final JsonNode json;
    private final Redaction redaction;

    private Reply(int status, String body, JsonNode json, Redaction redaction) {
        this.status = status;
        this.body = body;
        this.json = json;
        this.redaction = redaction;
    }

    static Reply of(int status, String body, Redaction redaction) {
        try {
            return new Reply(status, body, JSON.readTree(body), redaction);
        } catch (JsonProcessingException notJson) {
            return new Reply(status, body, MissingNode.getInstance(), redaction);
        }
    }

    boolean asksForLogin() {
        if (json.isObject()) {
            return json.path("error").asText().equals("session")
                    || json.path("action").asText().equals("login");
        }
        return status == 200
                && (body.startsWith("Login error")
                        || PASSWORD_FIELD.matcher(body).find());
    }

    /** Azkaban 2.5 answers a question about a missing project with nothing at all. */
    boolean lacksProject() {
        return (status == 200 && body.isBlank())
                || (!json.has("projectId") && json.path("error").asText().matches("Project .* doesn't exist\\.?"));
    }

    /** Azkaban 2.5 stumbles over the empty result of its own query. */
    boolean lacksRun() {
        return status == 500 && body.contains("IndexOutOfBoundsException") && body.contains("fetchExecutableFlow");
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    /** A text of the reply, made fit for a message. */
    Optional<String> words(String key) {
        return Optional.of(json.path(key))
                .filter(value -> !value.isMissingNode() && !value.isNull())
                .map(value -> quoted(value.isValueNode() ? value.asText() : value.toString()));
    }

    /** The content, unless the reply is a refusal of any shape. */
    JsonNode accepted() {
        Optional<String> refusal = json.path("status").asText().equals("error")
                ? words("message").or(() -> words("error")).or(() -> Optional.of("the server gives no reason"))
                : words("error");
        if (status / 100 != 2) {
            String reason = refusal.orElseGet(() -> quoted(body));
            String text = "the server answered HTTP " + status + (reason.isEmpty() ? "" : ": " + reason);
            throw status >= 500 ? CallFailed.outcomeUnknown(text) : CallFailed.refused(text);
        }
        if (refusal.isPresent()) {
            throw CallFailed.refused(refusal.get());
        }
        if (!json.isObject()) {
            throw CallFailed.outcomeUnknown(
                    "the reply is not Azkaban's" + (body.isBlank() ? ": it is empty" : ": " + quoted(body)));
        }
        return json;
    }

    /** A server answers a request that it does not know without an error, so only a key of the result shows success. */
    JsonNode acceptedWith(String key) {
        JsonNode content = accepted();
        if (!has(key)) {
            throw CallFailed.refused("this version of Azkaban does not know the request");
        }
        return content;
    }

    private String quoted(String text) {
        String plain = StringEscapeUtils.unescapeHtml4(
                MARKUP.matcher(redaction.applyTo(text)).replaceAll(" "));
        return StringUtils.abbreviate(StringUtils.normalizeSpace(redaction.applyTo(plain)), MAX_QUOTED);
    }
}
