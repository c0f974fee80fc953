package org.gridloom.exporters.oozie.server;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;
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
    private final Supplier<Authenticator> authenticators;
    private AuthenticatedURL.Token token = new AuthenticatedURL.Token();
    private Instant loggedIn = Instant.EPOCH;

    /** Without Kerberos, it merely states the user's name. */
    CarefulOozieClient(String url, Duration timeout, SSLSocketFactory sockets, boolean kerberos, String user) {
        super(url);
        this.timeoutMillis = Math.toIntExact(timeout.toMillis());
        this.sockets = sockets;
        this.authenticators = kerberos
                ? KerberosAuthenticator::new
                : () -> new PseudoAuthenticator() {
                    @Override
                    protected String getUserName() {
                        return user;
                    }
                };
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
        HttpURLConnection connection = configured(super.createConnection(url, method));
        AuthenticatedURL.Token current = login();
        if (current.isSet()) {
            AuthenticatedURL.injectToken(connection, current);
        }
        if (!method.equals("GET")) {
            // A streamed request is one that the JDK cannot silently resend.
            connection.setChunkedStreamingMode(0);
        }
        return connection;
    }

    private synchronized AuthenticatedURL.Token login() throws IOException {
        if (loggedIn.plus(LOGIN_LIFE).isBefore(Instant.now())) {
            AuthenticatedURL.Token fresh = new AuthenticatedURL.Token();
            Authenticator authenticator = authenticators.get();
            authenticator.setConnectionConfigurator(this::configured);
            try {
                authenticator.authenticate(new URL(getOozieUrl() + "versions"), fresh);
            } catch (AuthenticationException refused) {
                throw new IOException("it refused the login: " + Causes.of(refused));
            }
            token = fresh;
            loggedIn = Instant.now();
        }
        return token;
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
