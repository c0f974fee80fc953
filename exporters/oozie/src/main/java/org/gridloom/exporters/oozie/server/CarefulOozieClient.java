package org.gridloom.exporters.oozie.server;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.apache.hadoop.security.authentication.client.AuthenticatedURL;
import org.apache.hadoop.security.authentication.client.AuthenticationException;
import org.apache.hadoop.security.authentication.client.Authenticator;
import org.apache.hadoop.security.authentication.client.KerberosAuthenticator;
import org.apache.hadoop.security.authentication.client.PseudoAuthenticator;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.gridloom.exporters.api.Causes;

/** Oozie's client with timeouts on every connection, its login's included, and without its habit of sending a submit again when the reply is lost. */
final class CarefulOozieClient extends OozieClient {
    /** Far less than a server lets its cookie live. */
    private static final Duration LOGIN_LIFE = Duration.ofMinutes(5);

    private final int timeoutMillis;
    private final SSLSocketFactory sockets;
    private final GridLogin login;
    private volatile Cookie cookie = new Cookie(new AuthenticatedURL.Token(), Instant.EPOCH);

    private record Cookie(AuthenticatedURL.Token token, Instant made) {}

    /** Without Kerberos, it merely states the user's name. */
    CarefulOozieClient(String url, Duration timeout, SSLSocketFactory sockets, GridLogin login) {
        super(url);
        this.timeoutMillis = Math.toIntExact(timeout.toMillis());
        this.sockets = sockets;
        this.login = login;
    }

    /** The inherited retries print to the console, and cover nothing but connecting. */
    @Override
    protected HttpURLConnection createRetryableConnection(URL url, String method) throws IOException {
        try {
            return createConnection(url, method);
        } catch (OozieClientException refused) {
            throw new IOException(refused);
        }
    }

    @Override
    protected HttpURLConnection createConnection(URL url, String method) throws IOException, OozieClientException {
        // A submit names the system's user, as whom Oozie would then read the application. Without one, it takes the
        // login's.
        URL own = method.equals("POST")
                ? new URL(url.toString().replaceFirst("(?<=\\?)user=[^&]*&?|&user=[^&]*", ""))
                : url;
        HttpURLConnection connection = configured(super.createConnection(own, method));
        AuthenticatedURL.Token current = token();
        if (current.isSet()) {
            AuthenticatedURL.injectToken(connection, current);
        }
        if (!method.equals("GET")) {
            // A streamed request is one that the JDK cannot silently resend.
            connection.setChunkedStreamingMode(0);
        }
        return connection;
    }

    /** Takes no lock, since it may have to wait for its turn with Kerberos; a second login does no harm. */
    private AuthenticatedURL.Token token() throws IOException {
        Cookie current = cookie;
        if (current.made().plus(LOGIN_LIFE).isBefore(Instant.now())) {
            try {
                current = new Cookie(login.as(this::authenticate), Instant.now());
            } catch (InterruptedException cancelled) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("cancelled");
            }
            cookie = current;
        }
        return current.token();
    }

    private AuthenticatedURL.Token authenticate() throws IOException, InterruptedException {
        String user = login.user().getShortUserName();
        Authenticator authenticator = login.usesKerberos()
                ? new KerberosAuthenticator()
                : new PseudoAuthenticator() {
                    @Override
                    protected String getUserName() {
                        return user;
                    }
                };
        authenticator.setConnectionConfigurator(this::configured);
        AuthenticatedURL.Token fresh = new AuthenticatedURL.Token();
        try {
            authenticator.authenticate(new URL(getOozieUrl() + "versions"), fresh);
        } catch (AuthenticationException refused) {
            throw new IOException("it refused the login" + (login.usesKerberos() ? "" : ", which was without Kerberos")
                    + ": " + Causes.of(refused));
        }
        return fresh;
    }

    private HttpURLConnection configured(HttpURLConnection connection) {
        connection.setConnectTimeout(timeoutMillis);
        connection.setReadTimeout(timeoutMillis);
        if (connection instanceof HttpsURLConnection secure) {
            secure.setSSLSocketFactory(sockets);
        }
        return connection;
    }
}
