package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/**
 * How Gridloom reaches a grid, beyond the addresses that its jobs need. Paths are on this machine.
 *
 * @param azkaban the URL of its Azkaban web server
 * @param hadoopConf a folder with its {@code core-site.xml} and the like
 * @param webHdfs an address through which files are uploaded, where the name node's own port is out of reach
 * @param keytab with a principal; without one, Kerberos uses the ticket cache
 * @param certificates a PEM file of the authorities that its TLS servers are trusted by, in place of the system's
 * @param isProtected whether anything that changes it has to be confirmed
 */
@RecordBuilder
public record GridAccess(
        String azkaban,
        String hadoopConf,
        String webHdfs,
        Login login,
        String principal,
        String keytab,
        String certificates,
        boolean isProtected)
        implements GridAccessBuilder.With {
    public static final GridAccess OPEN = new GridAccess("", "", "", Login.SIMPLE, "", "", "", false);

    public enum Login {
        SIMPLE,
        KERBEROS
    }

    GridAccess withTexts(UnaryOperator<String> change) {
        return new GridAccess(
                change.apply(azkaban),
                change.apply(hadoopConf),
                change.apply(webHdfs),
                login,
                change.apply(principal),
                change.apply(keytab),
                change.apply(certificates),
                isProtected);
    }
}
