package org.gridloom.exporters.api;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/** The authorities whose certificates a grid's TLS servers may show. Certificates and host names are always verified. */
public final class Trust {
    private Trust() {}

    /** The system's, unless the grid names a file of its own. */
    public static SSLContext context(Grid grid) {
        try {
            TrustManagerFactory managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            managers.init(store(grid).orElse(null));
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, managers.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException unavailable) {
            throw new IllegalStateException(unavailable);
        }
    }

    public static Optional<KeyStore> store(Grid grid) {
        String file = grid.access().certificates();
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(Path.of(file))) {
            KeyStore store = KeyStore.getInstance("JKS");
            store.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("authority-" + store.size(), certificate);
            }
            return Optional.of(store);
        } catch (IOException unreadable) {
            throw Failure.of("grid " + grid.name() + ": cannot read its certificates", unreadable);
        } catch (GeneralSecurityException malformed) {
            throw new Failure(
                    "grid " + grid.name() + ": " + file + " holds no PEM certificates: " + Causes.of(malformed),
                    malformed);
        }
    }
}
