package org.gridloom.exporters.oozie.server;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.UndeclaredThrowableException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.gridloom.exporters.api.Causes;
import org.gridloom.exporters.api.Trust;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/** A grid's Oozie and file system, under one login. It contacts nothing until it is used. */
public final class GridConnection {
    private final Grid grid;
    private final Duration timeout;
    private final Configuration hadoop;
    private final Map<String, FileSystem> fileSystems = new ConcurrentHashMap<>();
    private final GridLogin login;
    private Optional<OozieClient> client = Optional.empty();

    public interface Call<A, T> {
        T with(A access) throws IOException, OozieClientException;
    }

    public GridConnection(Grid given, Duration timeout) {
        this.timeout = timeout;
        this.hadoop = GridSettings.hadoop(given, timeout);
        this.grid = GridSettings.completed(given, hadoop);
        this.login = new GridLogin(grid, hadoop);
        Trust.store(grid).ifPresent(this::trust);
    }

    /** With the addresses that its Hadoop configuration and the environment add. */
    Grid grid() {
        return grid;
    }

    Configuration hadoop() {
        return hadoop;
    }

    String user() {
        return login().getShortUserName();
    }

    UserGroupInformation login() {
        return attempting("cannot log in", login::user);
    }

    /** The attempt reads like "cannot list the runs". */
    <T> T oozie(String attempt, Call<OozieClient, T> call) {
        OozieClient oozie = client();
        // The client needs Kerberos only to get its cookie, so a slow Oozie holds up no other grid.
        return attempting(attempt, () -> {
            try {
                return call.with(oozie);
            } catch (OozieClientException failed) {
                // Without one of Oozie's own codes, the status is all that tells a gateway's error from a refusal.
                if (failed.getErrorCode().startsWith("HTTP")) {
                    throw new IOException("it answered with "
                            + failed.getErrorCode().replace(" error code:", "") + ", " + failed.getMessage());
                }
                throw new UndeclaredThrowableException(failed);
            }
        });
    }

    /** On the file system that the path lies on. */
    public <T> T files(String attempt, String path, Call<FileSystem, T> call) {
        URI uri = new org.apache.hadoop.fs.Path(reachable(path)).toUri();
        String address = uri.getScheme() == null
                ? filesAddress()
                : uri.getScheme() + "://" + Objects.requireNonNullElse(uri.getAuthority(), "") + "/";
        return as(attempt, () -> {
            if (!fileSystems.containsKey(address)) {
                fileSystems.put(address, FileSystem.newInstance(URI.create(address), hadoop));
            }
            return call.with(fileSystems.get(address));
        });
    }

    /** A path on the grid's own file system loses its address, since Gridloom may reach that by another. */
    String reachable(String path) {
        return !grid.fileSystem().isEmpty() && path.startsWith(grid.fileSystem() + "/")
                ? path.substring(grid.fileSystem().length())
                : path.replaceFirst("^hdfs:/(//)?(?!/)", "/");
    }

    <T> T as(String attempt, PrivilegedExceptionAction<T> action) {
        return attempting(attempt, () -> login.as(action));
    }

    private static <T> T attempting(String attempt, KerberosSettings.Work<T> work) {
        try {
            return work.run();
        } catch (IOException | UndeclaredThrowableException | IllegalArgumentException | ClassCastException failed) {
            throw new Failure(attempt + ": " + Causes.of(failed), failed);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new Failure(attempt + ": cancelled", cancelled);
        }
    }

    String require(String value, String key) {
        if (value.isBlank()) {
            throw new Failure("grid " + grid.name() + ": it does not say where the cluster is; fill in " + key);
        }
        return value;
    }

    private String filesAddress() {
        return grid.access().webHdfs().isEmpty()
                ? require(grid.fileSystem(), "file-system")
                : grid.access().webHdfs().replaceFirst("^https:", "swebhdfs:").replaceFirst("^http:", "webhdfs:");
    }

    /** It logs in by itself. */
    public synchronized OozieClient client() {
        if (client.isEmpty()) {
            client = Optional.of(new CarefulOozieClient(
                    require(grid.oozie(), "oozie"), timeout, Trust.context(grid).getSocketFactory(), login));
        }
        return client.get();
    }

    /** Hadoop takes its authorities from a file alone. They are public, so that needs no real password. */
    private void trust(KeyStore authorities) {
        try {
            Path file = Files.createTempFile("gridloom-trust", ".jks");
            file.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(file)) {
                authorities.store(out, "public".toCharArray());
            }
            hadoop.set("ssl.client.truststore.location", file.toString());
            hadoop.set("ssl.client.truststore.password", "public");
        } catch (IOException | GeneralSecurityException failed) {
            throw new Failure("cannot prepare the grid's certificates: " + Causes.of(failed), failed);
        }
    }
}
