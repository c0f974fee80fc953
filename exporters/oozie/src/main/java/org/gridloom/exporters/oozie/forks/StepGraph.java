package org.gridloom.exporters.oozie.forks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some of a workflow's steps and the links among them. Its nodes count from 0, and each stands after its sources. */
final class StepGraph {
    private final int[] steps;
    private final int[][] sources;

    private StepGraph(int[] steps, int[][] sources) {
        this.steps = steps;
        this.sources = sources;
    }

    /** A whole workflow, from the distinct sources of each step. */
    static StepGraph of(int[][] sources) {
        int[] steps = new int[sources.length];
        Arrays.setAll(steps, step -> step);
        return new StepGraph(steps, sources);
    }

    int size() {
        return steps.length;
    }

    /** The node's position in the whole workflow. */
    int step(int node) {
        return steps[node];
    }

    int[] sources(int node) {
        return sources[node];
    }

    int links() {
        int links = 0;
        for (int[] ofNode : sources) {
            links += ofNode.length;
        }
        return links;
    }

    /** Whether no two steps can run side by side. */
    boolean isChain() {
        for (int node = 1; node < size(); node++) {
            if (lastSource(node) != node - 1) {
                return false;
            }
        }
        return true;
    }

    /** The parts that have no link between them. */
    List<StepGraph> components() {
        int[] leaders = new int[size()];
        for (int node = 0; node < size(); node++) {
            leaders[node] = node;
            for (int source : sources[node]) {
                int ours = leader(leaders, node);
                int theirs = leader(leaders, source);
                leaders[Math.max(ours, theirs)] = Math.min(ours, theirs);
            }
        }
        int[] partOf = new int[size()];
        int parts = 0;
        for (int node = 0; node < size(); node++) {
            partOf[node] = leaders[node] == node ? parts++ : partOf[leaders[node]];
        }
        return split(partOf, parts);
    }

    private static int leader(int[] leaders, int node) {
        int current = node;
        while (leaders[current] != current) {
            leaders[current] = leaders[leaders[current]];
            current = leaders[current];
        }
        return current;
    }

    /**
     * The parts in which every step already depends on all of the part before. A part ends where each last step so
     * far is linked to each first step of the rest, which one pass can tell by counting all three.
     */
    List<StepGraph> stages() {
        int[] firstFollower = new int[size()];
        Arrays.fill(firstFollower, size());
        for (int node = size() - 1; node >= 0; node--) {
            for (int source : sources[node]) {
                firstFollower[source] = node;
            }
        }
        RangeCounts lasts = new RangeCounts(size());
        RangeCounts firsts = new RangeCounts(size());
        RangeCounts links = new RangeCounts(size());
        for (int node = 0; node < size(); node++) {
            int lastSource = lastSource(node);
            lasts.add(node, firstFollower[node]);
            firsts.add(Math.max(lastSource, 0), node);
            for (int source : sources[node]) {
                links.add(lastSource, firstFollower[source]);
            }
        }
        int[] lastsAfter = lasts.totals();
        int[] firstsAfter = firsts.totals();
        int[] linksAfter = links.totals();
        int[] partOf = new int[size()];
        for (int node = 0; node < size() - 1; node++) {
            boolean endsPart = linksAfter[node] == (long) lastsAfter[node] * firstsAfter[node];
            partOf[node + 1] = partOf[node] + (endsPart ? 1 : 0);
        }
        return split(partOf, partOf[size() - 1] + 1);
    }

    private int lastSource(int node) {
        int last = -1;
        for (int source : sources[node]) {
            last = Math.max(last, source);
        }
        return last;
    }

    /** Drops the links between parts, so the caller must keep those by the order in which it runs them. */
    List<StepGraph> split(int[] partOf, int count) {
        if (count == 1) {
            return List.of(this);
        }
        int[] sizes = new int[count];
        int[] renumbered = new int[size()];
        for (int node = 0; node < size(); node++) {
            renumbered[node] = sizes[partOf[node]]++;
        }
        List<StepGraph> parts = new ArrayList<>(count);
        for (int size : sizes) {
            parts.add(new StepGraph(new int[size], new int[size][]));
        }
        for (int node = 0; node < size(); node++) {
            int[] kept = new int[sources[node].length];
            int keptCount = 0;
            for (int source : sources[node]) {
                if (partOf[source] == partOf[node]) {
                    kept[keptCount++] = renumbered[source];
                }
            }
            StepGraph part = parts.get(partOf[node]);
            part.steps[renumbered[node]] = steps[node];
            part.sources[renumbered[node]] = keptCount == kept.length ? kept : Arrays.copyOf(kept, keptCount);
        }
        return parts;
    }
}
