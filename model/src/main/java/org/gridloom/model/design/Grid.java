package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;

/**
 * A cluster, and the definitions that hold on it.
 *
 * @param definitionSet if empty, the set that is named like the grid
 * @param deployPath the folder on the cluster's file system that receives the project
 * @param hiveServer a HiveServer2 JDBC URL; without one, Hive jobs use the Hive command line
 * @param oozieVersion decides which schemas an export uses
 * @param timeZone the offset in which its Oozie counts time; UTC if empty
 * @param sparkHome a Spark installation on this machine that is set up for the cluster
 */
@RecordBuilder
public record Grid(
        String name,
        String definitionSet,
        String oozie,
        String fileSystem,
        String resourceManager,
        String deployPath,
        String user,
        String hiveServer,
        String oozieVersion,
        String timeZone,
        String sparkHome,
        GridAccess access)
        implements Named, GridBuilder.With {
    /** The grid that every project has: real servers on this machine. */
    public static final String SANDBOX = "sandbox";

    public static Grid named(String name) {
        return new Grid(name, "", "", "", "", "", "", "", "", "", "", GridAccess.OPEN);
    }

    public Grid withTexts(UnaryOperator<String> change) {
        return new Grid(
                name,
                definitionSet,
                change.apply(oozie),
                change.apply(fileSystem),
                change.apply(resourceManager),
                change.apply(deployPath),
                change.apply(user),
                change.apply(hiveServer),
                change.apply(oozieVersion),
                change.apply(timeZone),
                change.apply(sparkHome),
                access.withTexts(change));
    }

    public String effectiveDefinitionSet() {
        return definitionSet.isEmpty() ? name : definitionSet;
    }

    public boolean isSandbox() {
        return name.equals(SANDBOX);
    }
}
