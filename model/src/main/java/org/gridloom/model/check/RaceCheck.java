package org.gridloom.model.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/**
 * Finds jobs that use a path, or one inside it, without being ordered. It keeps no set of ancestors: it asks about
 * 64 writers at a time, in one sweep over the graph each.
 */
final class RaceCheck {
    private static final int MOST_QUESTIONS = 2_000_000;

    private final List<int[]> sources = new ArrayList<>();
    private final List<Access> reads = new ArrayList<>();
    private final Map<String, List<Access>> writes = new LinkedHashMap<>();
    private final List<Question> questions = new ArrayList<>();

    /**
     * One named path of one job.
     *
     * @param onABranch whether the job runs only after a decision or a failure
     */
    record Access(int node, Address step, String name, String path, boolean onABranch) {
        Access {
            path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        }
    }

    /** Does the user come after the writer? */
    private record Question(Access writer, Access user, boolean userWrites) {}

    /** Adds a node after its sources, which were added before it. */
    int add(int[] nodeSources) {
        sources.add(nodeSources);
        return sources.size() - 1;
    }

    void reads(Access access) {
        reads.add(access);
    }

    void writes(Access access) {
        writes.computeIfAbsent(access.path(), path -> new ArrayList<>(1)).add(access);
    }

    void report(Problems problems) {
        Map<String, List<Access>> lastWritersInside = new HashMap<>();
        writes.forEach((path, writers) -> foldersAround(path)
                .forEach(folder -> lastWritersInside
                        .computeIfAbsent(folder, none -> new ArrayList<>())
                        .add(last(writers))));
        // Writers of one path are in order if each comes after the one before, and then the last stands for them all.
        writes.forEach((path, writers) -> {
            IntStream.range(1, writers.size())
                    .forEach(index -> askOfWriters(writers.get(index - 1), writers.get(index)));
            lastWritersAround(path).forEach(outer -> askOfWriters(outer, last(writers)));
        });
        for (Access read : reads) {
            if (questions.size() > MOST_QUESTIONS) {
                problems.warning(
                        Address.PROJECT, "so many paths overlap that not all races were sought", "name narrower paths");
                break;
            }
            List<Access> writers = lastWritersAround(read.path());
            Optional.ofNullable(writes.get(read.path())).ifPresent(same -> writers.add(last(same)));
            writers.addAll(lastWritersInside.getOrDefault(read.path(), List.of()));
            for (Access writer : writers) {
                if (writer.node() != read.node()) {
                    ask(new Question(writer, read, false));
                } else if (writer.path().equals(read.path())) {
                    problems.warning(
                            read.step().at("reads-paths", read.name()),
                            "it reads and writes " + read.path(),
                            "write elsewhere, so that a rerun is safe");
                }
            }
        }
        unordered()
                .forEach(race -> problems.warning(
                        race.user()
                                .step()
                                .at(
                                        race.userWrites() ? "writes-paths" : "reads-paths",
                                        race.user().name()),
                        "race: it " + (race.userWrites() ? "writes " : "reads ")
                                + race.user().path() + " but does not come after "
                                + race.writer().step().describe() + ", which writes "
                                + (race.writer().path().equals(race.user().path())
                                        ? "it"
                                        : race.writer().path()),
                        "link the two"));
    }

    private List<Access> lastWritersAround(String path) {
        List<Access> writers = new ArrayList<>();
        for (String folder : foldersAround(path)) {
            Optional.ofNullable(writes.get(folder)).ifPresent(outer -> writers.add(last(outer)));
        }
        return writers;
    }

    private static List<String> foldersAround(String path) {
        List<String> folders = new ArrayList<>();
        for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
            folders.add(path.substring(0, slash));
        }
        return folders;
    }

    /** Writers on branches are usually alternatives. */
    private void askOfWriters(Access one, Access other) {
        if (one.node() != other.node() && !(one.onABranch() && other.onABranch())) {
            ask(one.node() < other.node() ? new Question(one, other, true) : new Question(other, one, true));
        }
    }

    private void ask(Question question) {
        for (int source : sources.get(question.user().node())) {
            if (source == question.writer().node()) {
                return;
            }
        }
        questions.add(question);
    }

    private List<Question> unordered() {
        questions.sort(Comparator.comparingInt(question -> question.writer().node()));
        List<Question> races = new ArrayList<>();
        long[] reached = new long[sources.size()];
        for (int from = 0, to = 0; from < questions.size(); from = to) {
            Map<Integer, Long> bits = new HashMap<>();
            int lastUser = 0;
            for (;
                    to < questions.size()
                            && (bits.size() < Long.SIZE
                                    || bits.containsKey(
                                            questions.get(to).writer().node()));
                    to++) {
                bits.putIfAbsent(questions.get(to).writer().node(), 1L << bits.size());
                lastUser = Math.max(lastUser, questions.get(to).user().node());
            }
            Arrays.fill(reached, 0);
            bits.forEach((writer, bit) -> reached[writer] = bit);
            for (int node = questions.get(from).writer().node(); node <= lastUser; node++) {
                for (int source : sources.get(node)) {
                    reached[node] |= reached[source];
                }
            }
            questions.subList(from, to).stream()
                    .filter(question -> (reached[question.user().node()]
                                    & bits.get(question.writer().node()))
                            == 0)
                    .forEach(races::add);
        }
        return races;
    }

    private static Access last(List<Access> writers) {
        return writers.get(writers.size() - 1);
    }
}
