package org.gridloom.exporters.oozie.server;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.OozieClientException;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.model.design.Grid;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.text.OozieTimes;

/** Tries each part of a grid in turn, and changes nothing. */
record ConnectionProbes(GridConnection connection, Uploads uploads) {
    List<Cluster.Probe> run(ResolvedProject design) {
        Cluster.Probe login = probe(
                "Login",
                () -> "as " + connection.login().getUserName()
                        + (connection.login().hasKerberosCredentials() ? ", with Kerberos" : ", without a password"));
        if (!login.works()) {
            return List.of(login);
        }
        Cluster.Probe files = probe("File system", this::fileSystem);
        return Stream.of(
                        Stream.of(login, probe("Oozie", this::oozie), files),
                        files.works()
                                ? Stream.of(probe("Deploy path", () -> deployPath(uploads.folderOf(design))))
                                : Stream.<Cluster.Probe>empty(),
                        Stream.of(probe(
                                "Resource manager",
                                () -> connection.require(connection.grid().resourceManager(), "resource-manager")
                                        + ", which only Oozie contacts")))
                .flatMap(probes -> probes)
                .toList();
    }

    private String oozie() {
        Grid grid = connection.grid();
        return connection.oozie("cannot reach " + grid.oozie(), oozie -> {
            String version = oozie.getServerBuildVersion().replaceFirst("(?s).*\"build.version\":\"([^\"]*)\".*", "$1");
            if (oozie.getSystemMode() != OozieClient.SYSTEM_MODE.NORMAL) {
                throw new Failure("it is in mode " + oozie.getSystemMode() + ", and starts no jobs");
            }
            if (!grid.oozieVersion().isEmpty()
                    && version.matches("\\d.*")
                    && version.charAt(0) < grid.oozieVersion().charAt(0)) {
                throw new Failure("it has version " + version + ", and the grid says " + grid.oozieVersion());
            }
            Optional<String> zone = serverZone(oozie)
                    .filter(own ->
                            !OozieTimes.parseServerZone(own).equals(OozieTimes.parseServerZone(grid.timeZone())));
            if (zone.isPresent()) {
                throw new Failure("it counts time in " + zone.get() + "; make that the grid's time-zone");
            }
            return grid.oozie() + ", version " + version;
        });
    }

    /** A server may keep its settings to its administrators. */
    private static Optional<String> serverZone(OozieClient oozie) {
        try {
            return Optional.ofNullable(oozie.getServerConfiguration().get("oozie.processing.timezone"));
        } catch (OozieClientException withheld) {
            return Optional.empty();
        }
    }

    private String fileSystem() {
        Grid grid = connection.grid();
        String address = grid.access().webHdfs().isEmpty()
                ? grid.fileSystem()
                : grid.access().webHdfs();
        connection.files("cannot reach " + address, "/", files -> files.getFileStatus(new Path("/")));
        return address;
    }

    private String deployPath(String folder) {
        return connection.files("cannot write to " + folder, folder, files -> {
            Path existing = new Path(connection.reachable(folder));
            while (existing.getParent() != null && !files.exists(existing)) {
                existing = existing.getParent();
            }
            files.access(existing, FsAction.WRITE);
            return folder;
        });
    }

    private static Cluster.Probe probe(String part, Supplier<String> attempt) {
        try {
            return new Cluster.Probe(part, true, attempt.get());
        } catch (Failure failed) {
            return new Cluster.Probe(part, false, failed.getMessage());
        }
    }
}
