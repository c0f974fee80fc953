package org.gridloom.app.cli;

import java.util.List;
import org.gridloom.app.operations.Clusters;
import org.gridloom.exporters.api.Cluster;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.store.ProjectFolder;

final class ConnectCommand extends GridCommand {
    ConnectCommand() {
        super("Tests each part of the connection to a grid, and changes nothing.");
    }

    @Override
    int run(ProjectFolder folder, Clusters clusters) {
        ResolvedProject design = design(folder);
        List<Cluster.Probe> probes = clusters.connect(design, progress()).test(design);
        probes.forEach(probe -> say(
                probe.works() ? out() : err(), probe.part() + (probe.works() ? ": " : " failed: ") + probe.detail()));
        return probes.stream().allMatch(Cluster.Probe::works) ? 0 : 1;
    }
}
