package org.gridloom.exporters.oozie;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.time.Duration;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;

/** Oozie's client with timeouts, and without its habit of sending a submit again when the reply is lost. */
final class CarefulOozieClient extends OozieClient {
    private final int timeoutMillis;

    CarefulOozieClient(String url, Duration timeout) {
        super(url);
        this.timeoutMillis = Math.toIntExact(timeout.toMillis());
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
        HttpURLConnection connection = super.createConnection(url, method);
        connection.setConnectTimeout(timeoutMillis);
        connection.setReadTimeout(timeoutMillis);
        if (method.equals("POST")) {
            // A streamed request is one that the JDK cannot silently resend.
            connection.setChunkedStreamingMode(0);
        }
        return connection;
    }
}
