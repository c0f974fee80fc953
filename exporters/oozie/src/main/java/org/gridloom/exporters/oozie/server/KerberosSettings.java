package org.gridloom.exporters.oozie.server;

import com.sun.security.auth.module.Krb5LoginModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import javax.security.auth.Subject;
import javax.security.auth.login.LoginException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authentication.util.KerberosName;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;

/**
 * What Java and Hadoop keep once for the whole process, though each Kerberos grid has its own. Calls that agree on it
 * run side by side; any other waits for them to end.
 *
 * @param file the {@code krb5.conf}; the system's if empty
 * @param rules how a principal is shortened to a user's name
 */
record KerberosSettings(Optional<String> file, String rules, String mechanism) {
    private static final String FILE = "java.security.krb5.conf";
    private static final String RULES = "hadoop.security.auth_to_local";
    private static final String MECHANISM = RULES + ".mechanism";
    private static final String FILE_AT_START = System.getProperty(FILE, "");
    private static final ReentrantReadWriteLock TURN = new ReentrantReadWriteLock();
    private static Optional<KerberosSettings> inForce = Optional.empty();

    interface Work<T> {
        T run() throws IOException, InterruptedException;
    }

    static KerberosSettings of(Grid grid, Configuration hadoop) {
        String folder = grid.access().hadoopConf();
        // Java reads neither KRB5_CONFIG nor a file beside Hadoop's.
        return new KerberosSettings(
                Stream.of(
                                folder.isEmpty()
                                        ? ""
                                        : Path.of(folder, "krb5.conf").toString(),
                                FILE_AT_START,
                                System.getenv().getOrDefault("KRB5_CONFIG", ""))
                        .filter(file -> Files.isRegularFile(Path.of(file)))
                        .findFirst(),
                hadoop.get(RULES, "DEFAULT"),
                hadoop.get(MECHANISM, KerberosName.DEFAULT_MECHANISM));
    }

    /** The work must not call a grid that has other settings. */
    <T> T during(Work<T> work) throws IOException, InterruptedException {
        TURN.readLock().lockInterruptibly();
        if (!inForce.equals(Optional.of(this))) {
            TURN.readLock().unlock();
            if (TURN.getReadHoldCount() > 0) {
                throw new IllegalStateException("a call to one Kerberos grid within a call to another");
            }
            TURN.writeLock().lockInterruptibly();
            try {
                enforce(this);
                TURN.readLock().lock();
            } finally {
                TURN.writeLock().unlock();
            }
        }
        try {
            return work.run();
        } finally {
            TURN.readLock().unlock();
        }
    }

    private static void enforce(KerberosSettings settings) {
        inForce = Optional.empty();
        settings.file.ifPresentOrElse(own -> System.setProperty(FILE, own), () -> System.clearProperty(FILE));
        Configuration hadoop = new Configuration(false);
        hadoop.set("hadoop.security.authentication", "kerberos");
        hadoop.set(RULES, settings.rules);
        hadoop.set(MECHANISM, settings.mechanism);
        try {
            reread();
            KerberosName.resetDefaultRealm();
            // Left without one, Hadoop logs in by itself, with whatever ticket it finds.
            UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser("gridloom"));
            UserGroupInformation.setConfiguration(hadoop);
        } catch (LoginException | IllegalArgumentException unusable) {
            throw new Failure(
                    "Kerberos is not set up by " + settings.file.orElse("the system's krb5.conf") + " ("
                            + Causes.of(unusable) + "); put the grid's krb5.conf in its hadoop-conf folder",
                    unusable);
        }
        inForce = Optional.of(settings);
    }

    /** A login is Java's only public way to read the file again. That of a server without a name contacts nothing. */
    private static void reread() throws LoginException {
        Krb5LoginModule module = new Krb5LoginModule();
        module.initialize(
                new Subject(),
                null,
                Map.of(),
                Map.of(
                        "refreshKrb5Config",
                        "true",
                        "isInitiator",
                        "false",
                        "principal",
                        "*",
                        "useKeyTab",
                        "true",
                        "storeKey",
                        "true",
                        "doNotPrompt",
                        "true"));
        module.login();
    }
}
