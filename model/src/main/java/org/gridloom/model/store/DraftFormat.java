package org.gridloom.model.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Step;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.yaml.YamlReader;
import org.pcollections.TreePMap;

/** Cuts a design into small pieces in the project's own format, so that an edit leaves most of them as they were. */
final class DraftFormat {
    private static final int STEPS_A_PIECE = 128;

    /**
     * A part of a design.
     *
     * @param key its kind, its number and its name, such as {@code steps 000003 daily}
     * @param value equal for pieces that have equal content
     */
    record Piece(String key, Object value, Supplier<FileContent> content) {}

    private DraftFormat() {}

    /** Leaves out the files that the other design has too. */
    static List<Piece> piecesOf(Project project, Project other) {
        List<Piece> pieces = new ArrayList<>(List.of(piece("settings", 0, "", Part.settings(project))));
        for (Workflow workflow : project.workflows()) {
            pieces.add(piece("layout", 0, workflow.name(), Part.layout(workflow)));
            List<List<Step>> runs = runsOf(workflow.steps());
            for (int index = 0; index < runs.size(); index++) {
                Workflow holder = index == 0 ? workflow : Workflow.named(workflow.name());
                pieces.add(piece(
                        "steps", index, workflow.name(), Part.steps(holder.withSteps(ByName.of(runs.get(index))))));
            }
        }
        project.files().forEach((path, content) -> {
            if (content.equals(other.files().get(path))) {
                return;
            }
            pieces.add(
                    content instanceof FileContent.OnDisk large
                            ? new Piece(
                                    key("link", 0, path),
                                    large,
                                    () -> FileContent.of(large.version() + "\n"
                                            + large.path().toAbsolutePath()))
                            : new Piece(key("file", 0, path), content, () -> content));
        });
        return pieces;
    }

    /** Takes the pieces' bytes by key. */
    static Project read(SortedMap<String, byte[]> pieces) {
        Project project = Project.named("");
        Map<String, Workflow> workflows = new LinkedHashMap<>();
        Map<String, FileContent> files = new TreeMap<>();
        for (Map.Entry<String, byte[]> piece : pieces.entrySet()) {
            String[] key = piece.getKey().split(" ", 3);
            Workflow named = Workflow.named(key[2]);
            byte[] bytes = piece.getValue();
            switch (key[0]) {
                case "settings" -> project = read(Part.settings(project), bytes);
                case "layout" -> workflows.put(key[2], named.withPositions(read(Part.layout(named), bytes)));
                case "steps" -> {
                    Workflow sofar = workflows.get(key[2]);
                    Workflow run = read(Part.steps(named), bytes);
                    workflows.put(
                            key[2],
                            Integer.parseInt(key[1]) == 0
                                    ? run.withPositions(sofar.positions())
                                    : run.steps().stream().reduce(sofar, Workflow::withStep, (one, same) -> same));
                }
                case "link" -> {
                    String[] link = new String(bytes, UTF_8).split("\n", 2);
                    files.put(key[2], new FileContent.OnDisk(Path.of(link[1]), link[0]));
                }
                default -> files.put(key[2], new FileContent.InMemory(bytes));
            }
        }
        return project.withWorkflows(ByName.of(workflows.values())).withFiles(TreePMap.from(files));
    }

    /** Names decide where a run starts, so adding or removing a step does not shift the runs after it. */
    private static List<List<Step>> runsOf(ByName<Step> steps) {
        List<List<Step>> runs = new ArrayList<>(List.of(new ArrayList<>()));
        for (Step step : steps) {
            if (startsRun(step.name())) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(step);
        }
        return runs;
    }

    /** Not by String's hash, which leaves long gaps among names that differ only in a number. */
    private static boolean startsRun(String name) {
        CRC32 sum = new CRC32();
        sum.update(name.getBytes(UTF_8));
        return sum.getValue() % STEPS_A_PIECE == 0;
    }

    private static Piece piece(String kind, int number, String name, Part<?> part) {
        return new Piece(key(kind, number, name), part.value(), () -> FileContent.of(part.freshText()));
    }

    /** Sorted keys give a workflow's layout first, and then its runs of steps in order. */
    private static String key(String kind, int number, String name) {
        return String.format(Locale.ROOT, "%s %06d %s", kind, number, name);
    }

    private static <T> T read(Part<T> part, byte[] bytes) {
        String file = "the draft of " + part.path();
        return part.read(file, YamlReader.read(file, new String(bytes, UTF_8)));
    }
}
