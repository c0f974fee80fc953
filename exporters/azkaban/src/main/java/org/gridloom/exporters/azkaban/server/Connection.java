package org.gridloom.exporters.azkaban.server;

import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls a server as one user, and logs in whenever that is needed. */
final class Connection {
    private static final Pattern COOKIE_VALUE = Pattern.compile("[\\w.~+/=-]+");

    private final URI server;
    private final String user;
    private final String password;
    private final Transport transport;
    private Optional<String> sessionId = Optional.empty();

    Connection(URI server, String user, String password, Transport transport) {
        this.server = server;
        this.user = user;
        this.password = password;
        this.transport = transport;
    }

    /** A server that asks for a login has done nothing else, so any call can be sent again. */
    Reply send(Call call) {
        String session = session();
        Reply reply = send(call, Optional.of(session));
        if (reply.asksForLogin()) {
            forget(session);
            reply = send(call, Optional.of(session()));
        }
        if (reply.asksForLogin()) {
            throw CallFailed.refused("the server does not accept the login that it has just given; "
                    + "a proxy in between must pass cookies on, and always from the same address");
        }
        return reply;
    }

    void logIn() {
        session();
    }

    private synchronized String session() {
        if (sessionId.isEmpty()) {
            sessionId = Optional.of(newSession());
        }
        return sessionId.get();
    }

    private synchronized void forget(String expired) {
        sessionId = sessionId.filter(current -> !current.equals(expired));
    }

    private String newSession() {
        Call login = Call.post("", Map.of("action", "login", "username", user, "password", password));
        try {
            String id = send(login, Optional.empty())
                    .acceptedWith("session.id")
                    .path("session.id")
                    .asText();
            if (!COOKIE_VALUE.matcher(id).matches()) {
                throw CallFailed.refused("the reply is not Azkaban's");
            }
            return id;
        } catch (CallFailed failed) {
            throw CallFailed.refused("logging in as " + user + " failed: " + failed.getMessage());
        }
    }

    private Reply send(Call call, Optional<String> session) {
        HttpRequest.Builder request = call.request().apply(server).header("X-Requested-With", "XMLHttpRequest");
        // As a cookie it stays out of URLs, and so out of access logs.
        session.ifPresent(id -> request.header("Cookie", "azkaban.browser.session.id=" + id));
        Stream<String> secrets = Stream.concat(Stream.of(password, session.orElse("")), call.secrets().stream());
        return transport.send(request, call.meter(), new Redaction(secrets.toList()));
    }
}
