package org.gridloom.exporters.oozie.server;

import com.sun.security.auth.module.Krb5LoginModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.security.auth.Subject;
import javax.security.auth.kerberos.KerberosTicket;
import javax.security.auth.login.LoginException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.problem.Failure;

/**
 * Who Gridloom is on a grid. It gets and renews tickets itself, since Hadoop would do so from any thread, whichever
 * grid's settings are in force.
 */
final class GridLogin {
    /** How long before its end a ticket is replaced. */
    private static final Duration MARGIN = Duration.ofMinutes(10);

    private final Grid grid;
    private final Optional<KerberosSettings> kerberos;
    private final Subject subject = new Subject();
    private volatile Optional<UserGroupInformation> user;
    private Instant renewal = Instant.MIN;

    GridLogin(Grid grid, Configuration hadoop) {
        this.grid = grid;
        this.kerberos = GridSettings.usesKerberos(grid, hadoop)
                ? Optional.of(KerberosSettings.of(grid, hadoop))
                : Optional.empty();
        this.user = kerberos.isPresent()
                ? Optional.empty()
                : Optional.of(UserGroupInformation.createRemoteUser(
                        grid.user().isEmpty() ? System.getProperty("user.name") : grid.user()));
    }

    boolean usesKerberos() {
        return kerberos.isPresent();
    }

    UserGroupInformation user() throws IOException, InterruptedException {
        return user.isPresent() ? user.get() : kerberos.orElseThrow().during(this::withTicket);
    }

    <T> T as(PrivilegedExceptionAction<T> action) throws IOException, InterruptedException {
        return kerberos.isEmpty()
                ? user().doAs(action)
                : kerberos.get().during(() -> withTicket().doAs(action));
    }

    /** Open file systems hold on to the user, so a new ticket goes into the same one. */
    private synchronized UserGroupInformation withTicket() throws IOException {
        if (Instant.now().isAfter(renewal)) {
            Subject fresh = logIn();
            if (user.isEmpty()) {
                subject.getPrincipals().addAll(fresh.getPrincipals());
            } else if (!subject.getPrincipals().containsAll(fresh.getPrincipals())) {
                throw new Failure("the Kerberos ticket is no longer that of "
                        + user.get().getUserName() + "; run kinit, or start Gridloom again");
            }
            Set<KerberosTicket> tickets = fresh.getPrivateCredentials(KerberosTicket.class);
            synchronized (subject.getPrivateCredentials()) {
                subject.getPrivateCredentials().removeIf(KerberosTicket.class::isInstance);
                subject.getPrivateCredentials().addAll(tickets);
            }
            if (user.isEmpty()) {
                user = Optional.of(UserGroupInformation.getUGIFromSubject(subject));
            }
            renewal = tickets.iterator().next().getEndTime().toInstant().minus(MARGIN);
        }
        return user.orElseThrow();
    }

    private Subject logIn() {
        GridAccess access = grid.access();
        Map<String, String> options = new HashMap<>(Map.of("doNotPrompt", "true", "refreshKrb5Config", "true"));
        if (!access.principal().isEmpty()) {
            options.put("principal", access.principal());
        }
        if (access.keytab().isEmpty()) {
            options.put("useTicketCache", "true");
            options.put("renewTGT", "true");
            ticketCache().ifPresent(cache -> options.put("ticketCache", cache));
        } else if (access.principal().isEmpty()) {
            throw new Failure("a keytab needs the grid's principal");
        } else if (!Files.isReadable(Path.of(access.keytab()))) {
            throw new Failure("cannot read the keytab " + access.keytab());
        } else {
            options.put("useKeyTab", "true");
            options.put("keyTab", access.keytab());
        }
        Subject fresh = new Subject();
        Krb5LoginModule module = new Krb5LoginModule();
        module.initialize(fresh, null, Map.of(), options);
        try {
            module.login();
            module.commit();
            return fresh;
        } catch (LoginException | IllegalArgumentException refused) {
            throw new Failure(explain(refused), refused);
        }
    }

    private String explain(Exception refusal) {
        GridAccess access = grid.access();
        String reason = Causes.of(refusal);
        // Java's words for having found nothing to log in with.
        boolean foundNothing = reason.startsWith("Unable to obtain");
        if (foundNothing && access.keytab().isEmpty()) {
            return "there is no valid Kerberos ticket"
                    + (access.principal().isEmpty() ? "" : " for " + access.principal())
                    + ticketCache()
                            .filter(cache -> cache.matches("(?!FILE:)[A-Z]{3,}:.*"))
                            .map(cache -> " that Java can read, since " + cache + " is not a file")
                            .orElse("")
                    + "; run kinit, or give the grid a principal and a keytab";
        }
        if (foundNothing) {
            return "the keytab " + access.keytab() + " holds no key for " + access.principal();
        }
        if (String.valueOf(refusal.getMessage()).matches("(?s).*(Checksum failed|\\((24|31)\\)).*")) {
            return "Kerberos refused the login: the key in " + access.keytab() + " is not the current one of "
                    + access.principal();
        }
        return refusal.getCause() instanceof IOException
                ? "cannot reach the Kerberos server: " + reason
                : "Kerberos refused the login: " + refusal.getMessage();
    }

    private static Optional<String> ticketCache() {
        return Optional.ofNullable(System.getenv("KRB5CCNAME"));
    }
}
