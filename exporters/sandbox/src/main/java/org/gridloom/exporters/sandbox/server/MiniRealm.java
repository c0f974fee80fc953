package org.gridloom.exporters.sandbox.server;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.kerby.kerberos.kerb.KrbErrorCode;
import org.apache.kerby.kerberos.kerb.KrbException;
import org.apache.kerby.kerberos.kerb.admin.kadmin.local.LocalKadminImpl;
import org.apache.kerby.kerberos.kerb.identity.backend.BackendConfig;
import org.apache.kerby.kerberos.kerb.identity.backend.MemoryIdentityBackend;
import org.apache.kerby.kerberos.kerb.server.KdcConfig;
import org.apache.kerby.kerberos.kerb.server.KdcConfigKey;
import org.apache.kerby.kerberos.kerb.server.KdcContext;
import org.apache.kerby.kerberos.kerb.server.KdcHandler;
import org.apache.kerby.kerberos.kerb.server.KdcSetting;
import org.apache.kerby.kerberos.kerb.server.preauth.PreauthHandler;
import org.apache.kerby.kerberos.kerb.server.request.KdcRequest;
import org.apache.kerby.kerberos.kerb.type.pa.PaData;

/** A Kerberos realm of one user and the servers, with random keys that lie only in the private work folder. */
final class MiniRealm {
    /** Of tickets and tokens. It outlasts any sandbox, so that none depends on a renewal that a sleeping laptop missed. */
    static final Duration LIFETIME = Duration.ofDays(365);

    private static final String NAME = "GRIDLOOM.SANDBOX";
    private static final String CIPHER = "aes128-cts-hmac-sha1-96";
    private static final int LONGEST_REQUEST = 64 << 10;
    private static final int PATIENCE_MILLIS = 30_000;

    private final Path work;
    private final String user;

    MiniRealm(Path work) {
        this.work = work;
        // WebHDFS takes no other names, and Kerberos gives '@' and '/' a meaning.
        this.user = System.getProperty("user.name").replaceAll("[^\\w.-]", "_").replaceFirst("^(?![A-Za-z_])", "_");
    }

    static String secret() {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    String user() {
        return user;
    }

    String userPrincipal() {
        return user + "@" + NAME;
    }

    /** Hadoop shortens it to the user's name, who is thus the administrator of all servers. */
    String serverPrincipal() {
        return user + "/localhost@" + NAME;
    }

    /** What a client needs to log in. */
    Path clientFolder() {
        return work.resolve("client");
    }

    Path userKeytab() {
        return clientFolder().resolve("user.keytab");
    }

    Path serverKeytab() {
        return work.resolve("server.keytab");
    }

    /** Holds the key that signs the web servers' cookies. */
    Path cookieSecret() {
        return work.resolve("cookie.secret");
    }

    /** Makes it the realm of this process. */
    void start() throws IOException, KrbException {
        // Kerby's own listener cannot pick a free port, and polls.
        ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        Path settings = Files.createDirectories(clientFolder()).resolve("krb5.conf");
        Files.writeString(settings, """
                [libdefaults]
                  default_realm = %1$s
                  default_tkt_enctypes = %2$s
                  default_tgs_enctypes = %2$s
                  udp_preference_limit = 1
                  dns_lookup_kdc = false
                  dns_lookup_realm = false
                  dns_canonicalize_hostname = false
                  rdns = false
                [realms]
                  %1$s = {
                    kdc = %3$s:%4$d
                  }
                """.formatted(NAME, CIPHER, SandboxServer.LOOPBACK, listener.getLocalPort()));
        System.setProperty("java.security.krb5.conf", settings.toString());
        Files.writeString(cookieSecret(), secret());
        KdcHandler kdc = new KdcHandler(populated());
        ExecutorService threads = Executors.newCachedThreadPool();
        threads.execute(() -> {
            while (!listener.isClosed()) {
                try {
                    Socket caller = listener.accept();
                    threads.execute(() -> answer(caller, kdc));
                } catch (IOException failed) {
                    System.err.println("The KDC lost a caller: " + failed);
                }
            }
        });
    }

    private KdcContext populated() throws KrbException {
        KdcConfig config = new KdcConfig();
        config.setString(KdcConfigKey.KDC_REALM, NAME);
        config.setString(KdcConfigKey.ENCRYPTION_TYPES, CIPHER);
        config.setLong(KdcConfigKey.MAXIMUM_TICKET_LIFETIME, LIFETIME.toSeconds());
        config.setLong(KdcConfigKey.MINIMUM_TICKET_LIFETIME, 0L);
        KdcSetting setting = new KdcSetting(config, new BackendConfig());
        MemoryIdentityBackend identities = new MemoryIdentityBackend();
        identities.initialize();
        LocalKadminImpl admin = new LocalKadminImpl(setting, identities);
        admin.createBuiltinPrincipals();
        // A web client asks for the host as its URL spells it.
        List<String> servers = Stream.of(
                        serverPrincipal(), "HTTP/localhost@" + NAME, "HTTP/" + SandboxServer.LOOPBACK + "@" + NAME)
                .distinct()
                .toList();
        for (String server : servers) {
            admin.addPrincipal(server);
        }
        admin.exportKeytab(serverKeytab().toFile(), servers);
        admin.addPrincipal(userPrincipal());
        admin.exportKeytab(userKeytab().toFile(), userPrincipal());
        PreauthHandler proofs = new KeysOnly();
        proofs.init();
        KdcContext context = new KdcContext(setting);
        context.setIdentityService(identities);
        context.setPreauthHandler(proofs);
        return context;
    }

    private static void answer(Socket caller, KdcHandler kdc) {
        try (caller) {
            caller.setSoTimeout(PATIENCE_MILLIS);
            DataInputStream in = new DataInputStream(caller.getInputStream());
            for (int length = in.readInt(); length > 0 && length <= LONGEST_REQUEST; length = in.readInt()) {
                ByteBuffer reply =
                        kdc.handleMessage(ByteBuffer.wrap(in.readNBytes(length)), true, caller.getInetAddress());
                byte[] bytes = new byte[reply.remaining()];
                reply.get(bytes);
                caller.getOutputStream().write(bytes);
            }
        } catch (IOException | KrbException | RuntimeException over) {
            // The caller has hung up, or does not speak Kerberos.
        }
    }

    /** Kerby also offers logins by certificate and by token, whose replies are not sealed with the principal's key. */
    private static final class KeysOnly extends PreauthHandler {
        @Override
        public void verify(KdcRequest request, PaData proof) throws KrbException {
            if (isPkinit(proof) || isToken(proof)) {
                throw new KrbException(KrbErrorCode.KDC_ERR_PADATA_TYPE_NOSUPP);
            }
            super.verify(request, proof);
        }
    }
}
