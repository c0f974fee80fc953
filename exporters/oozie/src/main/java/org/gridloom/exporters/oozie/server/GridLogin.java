package org.gridloom.exporters.oozie.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.problem.Failure;

/** Who Gridloom is on a grid. */
final class GridLogin {
    private static final String KRB5_CONF = "java.security.krb5.conf";

    private GridLogin() {}

    static synchronized UserGroupInformation logIn(Grid grid, Configuration hadoop) {
        if (!GridSettings.usesKerberos(grid, hadoop)) {
            return UserGroupInformation.createRemoteUser(
                    grid.user().isEmpty() ? System.getProperty("user.name") : grid.user());
        }
        GridAccess access = grid.access();
        // Java reads neither KRB5_CONFIG nor a file beside Hadoop's.
        Stream.of(
                        access.hadoopConf().isEmpty()
                                ? ""
                                : Path.of(access.hadoopConf(), "krb5.conf").toString(),
                        System.getenv().getOrDefault("KRB5_CONFIG", ""))
                .filter(file -> Files.isRegularFile(Path.of(file)))
                .findFirst()
                .ifPresent(file -> System.setProperty(KRB5_CONF, file));
        hadoop.set("hadoop.security.authentication", "kerberos");
        hadoop.setIfUnset("dfs.namenode.kerberos.principal.pattern", "*");
        if (!access.keytab().isEmpty()
                && (access.principal().isEmpty() || !Files.isReadable(Path.of(access.keytab())))) {
            throw new Failure(
                    access.principal().isEmpty()
                            ? "a keytab needs the grid's principal"
                            : "cannot read the keytab " + access.keytab());
        }
        try {
            UserGroupInformation.setConfiguration(hadoop);
            UserGroupInformation user = access.keytab().isEmpty()
                    ? UserGroupInformation.getUGIFromTicketCache(
                            System.getenv("KRB5CCNAME"), access.principal().isEmpty() ? null : access.principal())
                    : UserGroupInformation.loginUserFromKeytabAndReturnUGI(access.principal(), access.keytab());
            if (!user.hasKerberosCredentials()) {
                throw new Failure("there is no Kerberos ticket; run kinit, or give the grid a principal and a keytab");
            }
            return user;
        } catch (IOException | IllegalArgumentException refused) {
            throw new Failure("Kerberos refused the login: " + Causes.of(refused), refused);
        }
    }
}
