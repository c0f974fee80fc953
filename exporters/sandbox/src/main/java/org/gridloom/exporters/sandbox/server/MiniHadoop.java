package org.gridloom.exporters.sandbox.server;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.security.AuthenticationFilterInitializer;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.MiniYARNCluster;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.resourcemanager.scheduler.fifo.FifoScheduler;
import org.apache.hadoop.yarn.server.resourcemanager.security.DelegationTokenRenewer;
import org.gridloom.exporters.sandbox.Leftovers;

/** HDFS and YARN with one node each, and the {@code hadoop} and {@code hdfs} commands for jobs that run on them. */
final class MiniHadoop {
    private static final String AUTHENTICATION = "hadoop.security.authentication";
    private static final List<String> CLIENT_SETTINGS = List.of(
            "fs.defaultFS",
            "dfs.replication",
            "dfs.namenode.kerberos.principal",
            "yarn.resourcemanager.principal",
            "yarn.resourcemanager.hostname",
            "yarn.resourcemanager.address",
            "yarn.resourcemanager.scheduler.address",
            "yarn.application.classpath",
            "mapreduce.application.classpath",
            "mapreduce.framework.name",
            "dfs.client.block.write.locateFollowingBlock.initial.delay.ms",
            "dfs.client.block.write.locateFollowingBlock.retries");

    private final Path work;
    private final Path libraries;
    private final MiniRealm realm;
    private final Configuration settings = new YarnConfiguration();
    private String webHdfs = "";

    MiniHadoop(Path work, Path libraries, MiniRealm realm) {
        this.work = work;
        this.libraries = libraries;
        this.realm = realm;
        System.setProperty("test.build.data", work.resolve("yarn").toString());
        settings.set("hadoop.tmp.dir", work.resolve("tmp").toString());
        String proxy = "hadoop.proxyuser." + realm.user();
        settings.set(proxy + ".hosts", SandboxServer.LOOPBACK);
        settings.set(proxy + ".users", "*");
        requireKerberos();
    }

    private void requireKerberos() {
        settings.set(AUTHENTICATION, "kerberos");
        for (String server : List.of("dfs.namenode", "dfs.datanode")) {
            settings.set(server + ".kerberos.principal", realm.serverPrincipal());
            settings.set(server + ".keytab.file", realm.serverKeytab().toString());
        }
        for (String server : List.of("yarn.resourcemanager", "yarn.nodemanager")) {
            settings.set(server + ".principal", realm.serverPrincipal());
            settings.set(server + ".keytab", realm.serverKeytab().toString());
        }
        // It guards every page of every web port. The star stands for all HTTP principals in the keytab.
        settings.set("hadoop.http.filter.initializers", AuthenticationFilterInitializer.class.getName());
        settings.set("hadoop.http.authentication.type", "kerberos");
        settings.set("hadoop.http.authentication.kerberos.principal", "*");
        settings.set(
                "hadoop.http.authentication.kerberos.keytab",
                realm.serverKeytab().toString());
        settings.set(
                "hadoop.http.authentication.signature.secret.file",
                realm.cookieSecret().toString());
        settings.set("dfs.web.authentication.kerberos.principal", "*");
        settings.setBoolean("dfs.block.access.token.enable", true);
        // A data node otherwise wants TLS, against eavesdroppers whom loopback does not have.
        settings.setBoolean("ignore.secure.ports.for.testing", true);
        // Left unset, it makes the mini cluster open a further port and forget it.
        settings.set("dfs.data.transfer.protection", "");
        for (String limit : List.of("max-lifetime", "renew-interval")) {
            Stream.of("dfs.namenode", "yarn.resourcemanager")
                    .forEach(server ->
                            settings.setLong(server + ".delegation.token." + limit, MiniRealm.LIFETIME.toMillis()));
        }
    }

    static void save(Configuration configuration, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        try (OutputStream out = Files.newOutputStream(file)) {
            configuration.writeXml(out);
        }
    }

    void startFileSystem() throws IOException {
        settings.setInt("dfs.replication", 1);
        settings.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 10);
        settings.setInt("dfs.client.block.write.locateFollowingBlock.retries", 12);
        UserGroupInformation.setConfiguration(settings);
        // It gets a copy, since it swaps the web filter for one that suits HDFS alone.
        MiniDFSCluster cluster = new MiniDFSCluster.Builder(
                        new Configuration(settings), work.resolve("hdfs").toFile())
                .numDataNodes(1)
                .build();
        cluster.waitActive();
        settings.set("fs.defaultFS", "hdfs://" + SandboxServer.LOOPBACK + ":" + cluster.getNameNodePort());
        webHdfs = "http://" + SandboxServer.LOOPBACK + ":"
                + cluster.getNameNode().getHttpAddress().getPort();
        FileSystem files = cluster.getFileSystem();
        for (String shared : List.of("/", "/user", "/tmp")) {
            FileSystem.mkdirs(files, new org.apache.hadoop.fs.Path(shared), new FsPermission("777"));
        }
    }

    String webHdfs() {
        return webHdfs;
    }

    /** Returns the settings that a job needs. Jobs carry tokens, so they do without Kerberos and its files. */
    Configuration startYarn() throws IOException {
        Stream.of(
                        "resourcemanager.hostname",
                        "resourcemanager.bind-host",
                        "nodemanager.hostname",
                        "nodemanager.bind-host",
                        "timeline-service.hostname")
                .forEach(key -> settings.set("yarn." + key, SandboxServer.LOOPBACK));
        Stream.of("vmem-check-enabled", "pmem-check-enabled", "disk-health-checker.enable")
                .forEach(check -> settings.setBoolean("yarn.nodemanager." + check, false));
        settings.setInt("yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage", 100);
        settings.set(YarnConfiguration.RM_SCHEDULER, FifoScheduler.class.getName());
        settings.setInt(YarnConfiguration.YARN_MINICLUSTER_NM_PMEM_MB, 4096);
        settings.setInt(YarnConfiguration.RM_SCHEDULER_MINIMUM_ALLOCATION_MB, 128);
        settings.setInt(YarnConfiguration.RM_NM_HEARTBEAT_INTERVAL_MS, 100);
        settings.setBoolean(YarnConfiguration.LOG_AGGREGATION_ENABLED, true);
        settings.set("yarn.log-aggregation.file-controller.TFile.class", PlainLogController.class.getName());
        settings.set(
                YarnConfiguration.NM_ADMIN_USER_ENV + "." + Leftovers.MARK,
                work.getFileName().toString());
        // Jobs would otherwise go by the system's name for the user, which Hadoop may not accept.
        settings.set(YarnConfiguration.NM_ADMIN_USER_ENV + ".HADOOP_USER_NAME", realm.user());
        settings.set(YarnConfiguration.YARN_APPLICATION_CLASSPATH, libraries + "/*");
        settings.set("mapreduce.application.classpath", libraries + "/*");
        settings.set("mapreduce.framework.name", "yarn");
        MiniYARNCluster cluster = new MiniYARNCluster("yarn", 1, 1, 1) {
            @Override
            protected ResourceManager createResourceManager() {
                return new CalmResourceManager();
            }
        };
        cluster.init(settings);
        cluster.start();
        Configuration client = new Configuration(false);
        CLIENT_SETTINGS.forEach(key -> client.set(key, cluster.getConfig().get(key)));
        installCommands(client);
        Configuration outside = new Configuration(client);
        outside.set(AUTHENTICATION, "kerberos");
        save(outside, realm.clientFolder().resolve("core-site.xml"));
        return client;
    }

    private static final class CalmResourceManager extends ResourceManager {
        /** The process is logged in already. */
        @Override
        protected void doSecureLogin() {}

        /** Its tracker of stuck renewals never sleeps, and would keep a core busy for as long as the sandbox runs. */
        @Override
        protected DelegationTokenRenewer createDelegationTokenRenewer() {
            DelegationTokenRenewer renewer = new DelegationTokenRenewer();
            renewer.setDelegationTokenRenewerPoolTracker(false);
            return renewer;
        }
    }

    private void installCommands(Configuration client) throws IOException {
        Path conf = work.resolve("jobs");
        save(client, conf.resolve("core-site.xml"));
        Files.writeString(conf.resolve("log4j.properties"), "log4j.rootLogger=OFF\n");
        String script = """
                #!/bin/sh
                case "$1" in
                  fs | dfs) main=org.apache.hadoop.fs.FsShell ;;
                  jar) main=org.apache.hadoop.util.RunJar ;;
                  *) echo "the sandbox has only 'hadoop fs', 'hdfs dfs' and 'hadoop jar'" >&2; exit 2 ;;
                esac
                shift
                exec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp '%s' "$main" "$@"
                """.formatted((conf + ":" + libraries + "/*").replace("'", "'\\''"));
        for (String command : List.of("hadoop", "hdfs")) {
            Files.setPosixFilePermissions(
                    Files.writeString(
                            Files.createDirectories(work.resolve("bin")).resolve(command), script),
                    PosixFilePermissions.fromString("rwx------"));
        }
    }
}
