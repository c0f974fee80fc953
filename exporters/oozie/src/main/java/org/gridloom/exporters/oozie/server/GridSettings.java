package org.gridloom.exporters.oozie.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.gridloom.exporters.api.Causes;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.GridAccess;
import org.gridloom.model.problem.Failure;

/** Completes a grid's addresses from its Hadoop configuration folder and the environment, and sets up Hadoop's client for it. */
final class GridSettings {
    private static final List<String> FILES =
            List.of("core-site.xml", "hdfs-site.xml", "yarn-site.xml", "ssl-client.xml");

    private GridSettings() {}

    static Configuration hadoop(Grid grid, Duration timeout) {
        Configuration settings = new Configuration();
        String folder = grid.access().hadoopConf();
        if (!folder.isEmpty() && !Files.isRegularFile(Path.of(folder, FILES.get(0)))) {
            throw new Failure("grid " + grid.name() + ": its Hadoop configuration folder " + folder + " holds no "
                    + FILES.get(0));
        }
        try {
            for (Path file : FILES.stream()
                    .map(name -> Path.of(folder, name))
                    .filter(file -> !folder.isEmpty() && Files.isRegularFile(file))
                    .toList()) {
                settings.addResource(file.toUri().toURL());
            }
            settings.size();
        } catch (IOException | RuntimeException malformed) {
            throw new Failure(
                    "grid " + grid.name() + ": cannot read " + folder + ": " + Causes.of(malformed), malformed);
        }
        Stream.of(
                        "ipc.client.connect.timeout",
                        "ipc.client.rpc-timeout.ms",
                        "ipc.ping.interval",
                        "dfs.client.socket-timeout",
                        "dfs.datanode.socket.write.timeout")
                .forEach(key -> settings.setLong(key, timeout.toMillis()));
        Stream.of("dfs.webhdfs.socket.connect-timeout", "dfs.webhdfs.socket.read-timeout")
                .forEach(key -> settings.set(key, timeout.toMillis() + "ms"));
        Stream.of(
                        "ipc.client.connect.max.retries",
                        "ipc.client.connect.max.retries.on.timeouts",
                        "ipc.client.connect.max.retries.on.sasl")
                .forEach(key -> settings.setInt(key, 1));
        Stream.of("dfs.client.failover.max.attempts", "dfs.http.client.failover.max.attempts")
                .forEach(key -> settings.setInt(key, 4));
        // Closing a file otherwise sleeps 400 ms before it asks again whether the last block has arrived.
        settings.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10);
        settings.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        settings.setIfUnset("dfs.namenode.kerberos.principal.pattern", "*");
        // Once one grid has used Kerberos, Hadoop tries it on all.
        settings.setBoolean("ipc.client.fallback-to-simple-auth-allowed", !usesKerberos(grid, settings));
        settings.set("fs.file.impl", RawLocalFileSystem.class.getName());
        return settings;
    }

    static boolean usesKerberos(Grid grid, Configuration hadoop) {
        return grid.access().login() == GridAccess.Login.KERBEROS
                || hadoop.get("hadoop.security.authentication", "").equalsIgnoreCase("kerberos");
    }

    static Grid completed(Grid grid, Configuration hadoop) {
        BinaryOperator<String> or = (own, other) -> own.isBlank() ? other : own.strip();
        String manager = hadoop.getTrimmedStringCollection("yarn.resourcemanager.ha.rm-ids").stream()
                .findFirst()
                .map(id -> "." + id)
                .orElse("");
        String host = hadoop.get("yarn.resourcemanager.hostname" + manager, "");
        return grid.with()
                .oozie(or.apply(grid.oozie(), System.getenv().getOrDefault("OOZIE_URL", "")))
                .fileSystem(
                        or.apply(grid.fileSystem(), hadoop.get("fs.defaultFS").replaceFirst("^file:.*", ""))
                                .replaceFirst("(?<=[^/])/$", ""))
                .resourceManager(or.apply(
                        grid.resourceManager(),
                        hadoop.get("yarn.resourcemanager.address" + manager, host.isEmpty() ? "" : host + ":8032")
                                .replaceFirst("^0\\.0\\.0\\.0.*", "")))
                .build();
    }
}
