package org.gridloom.exporters.azkaban;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;

/**
 * A design as a project on a server.
 *
 * @param flows by the id of the root that each one runs
 * @param secrets the names of those that its jobs ask for
 */
public record Deployment(FileTree files, Map<String, RootFlow> flows, Set<String> secrets) {
    /** A flow that can be executed. */
    public record RootFlow(String name, List<Part> parts) {}

    /**
     * A step, and the job that finishes it.
     *
     * @param job as a run names it, after the embedded flows around it
     * @param inner a child's steps
     */
    public record Part(Address step, String job, Optional<List<Part>> inner) {}

    /** Reports what keeps it from being exported. */
    public static Deployment of(ResolvedProject design, Problems report) {
        Problems all = new Problems();
        Deployment deployment = new AzkabanTarget().deployment(design, true, all);
        // An export's warnings are about what a submit sees to by itself.
        all.list().stream().filter(Problem::isError).forEach(report::add);
        return deployment;
    }
}
