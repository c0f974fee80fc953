package org.gridloom.app.testing;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import javax.net.ServerSocketFactory;

/** An HTTP proxy on loopback that passes requests on until it is told to spoil some. */
public final class FaultyProxy implements AutoCloseable {
    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final URI server;
    private final AtomicInteger spoiled = new AtomicInteger();
    private volatile Function<String, Fault> faults = request -> Fault.NONE;

    public enum Fault {
        NONE,
        /** The server acts, and its reply never arrives. */
        LOST_REPLY,
        /** The server acts, and the caller is told 500. */
        ERROR_AFTERWARDS,
        /** The server hears nothing, and the caller is told 500. */
        ERROR,
        /** Neither side hears anything. */
        SILENCE,
        CUT
    }

    public FaultyProxy(String server) throws IOException {
        this(server, ServerSocketFactory.getDefault());
    }

    public FaultyProxy(String server, ServerSocketFactory sockets) throws IOException {
        this.listener = sockets.createServerSocket(0, 50, InetAddress.getLoopbackAddress());
        this.server = URI.create(server);
        threads.execute(this::accept);
    }

    /** In place of the server's. */
    public String address() {
        return server.toString().replace(":" + server.getPort(), ":" + listener.getLocalPort());
    }

    /** The function is given each request's first line. */
    public void spoil(Function<String, Fault> choice) {
        spoiled.set(0);
        faults = choice;
    }

    public int spoiled() {
        return spoiled.get();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (!listener.isClosed()) {
                Socket caller = listener.accept();
                threads.execute(() -> serve(caller));
            }
        } catch (IOException closed) {
            threads.shutdown();
        }
    }

    private void serve(Socket caller) {
        try (caller;
                Socket upstream = new Socket(InetAddress.getLoopbackAddress(), server.getPort())) {
            String head = head(caller.getInputStream());
            Fault fault = faults.apply(head.lines().findFirst().orElse(""));
            spoiled.addAndGet(fault == Fault.NONE ? 0 : 1);
            if (fault == Fault.SILENCE) {
                caller.getInputStream().transferTo(OutputStream.nullOutputStream());
            } else if (fault != Fault.CUT && fault != Fault.ERROR) {
                // One request for each connection, so that each is seen here.
                upstream.getOutputStream()
                        .write(head.replaceFirst("(?im)^Connection:.*\r\n", "")
                                .replaceFirst("\r\n", "\r\nConnection: close\r\n")
                                .getBytes(StandardCharsets.ISO_8859_1));
                threads.execute(() -> pass(caller, upstream));
                upstream.getInputStream()
                        .transferTo(fault == Fault.NONE ? caller.getOutputStream() : OutputStream.nullOutputStream());
            }
            if (fault == Fault.ERROR || fault == Fault.ERROR_AFTERWARDS) {
                caller.getOutputStream()
                        .write("HTTP/1.1 500 Server Error\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
                                .getBytes(StandardCharsets.ISO_8859_1));
                caller.getInputStream().transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException hungUp) {
            System.getLogger("proxy").log(System.Logger.Level.DEBUG, hungUp);
        }
    }

    private static void pass(Socket from, Socket to) {
        try {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException hungUp) {
            System.getLogger("proxy").log(System.Logger.Level.DEBUG, hungUp);
        }
    }

    private static String head(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", Math.max(0, head.length() - 4)) < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }
}
