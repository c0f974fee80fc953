package org.gridloom.model.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.store.ProjectFolder;

/** Designs for tests, written as users write them. */
public final class Designs {
    private Designs() {}

    public static Path sample(String name) {
        return Path.of(System.getProperty("gridloom.home"), "sample-workflows", name);
    }

    /** Writes files, given as path and text in turn, below the folder. */
    public static Path write(Path folder, String... pathsAndTexts) {
        try {
            for (int index = 0; index < pathsAndTexts.length; index += 2) {
                Path file = folder.resolve(pathsAndTexts[index]);
                Files.createDirectories(file.getParent());
                Files.writeString(file, pathsAndTexts[index + 1]);
            }
            return folder;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** A project from the text of its settings and then each workflow's name and text. */
    public static Project project(String settings, String... namesAndWorkflows) {
        return inTemporaryFolder(folder -> {
            write(folder, "gridloom.yaml", "format: 1\nname: test\n" + settings);
            for (int index = 0; index < namesAndWorkflows.length; index += 2) {
                write(folder, "workflows/" + namesAndWorkflows[index] + ".yaml", namesAndWorkflows[index + 1]);
            }
            return ProjectFolder.open(folder).project();
        });
    }

    public static <T> T inTemporaryFolder(Function<Path, T> work) {
        try {
            Path folder = Files.createTempDirectory("gridloom-test");
            try {
                return work.apply(folder);
            } finally {
                PathUtils.delete(folder);
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Resolves a design that must have no errors. */
    public static ResolvedProject resolve(Project project, String grid) {
        Problems problems = new Problems();
        ResolvedProject design = Resolver.resolve(project, GridChoice.of(grid), problems);
        assertThat(errors(problems)).isEmpty();
        return design;
    }

    public static List<String> errors(Project project, String grid) {
        Problems problems = new Problems();
        Resolver.resolve(project, GridChoice.of(grid), problems);
        return errors(problems);
    }

    /** Every problem as "severity element field: text". */
    public static List<String> problems(Project project, String grid) {
        Problems problems = new Problems();
        Resolver.resolve(project, GridChoice.of(grid), problems);
        return problems.list().stream()
                .map(problem -> Words.of(problem.severity()) + " "
                        + problem.address().describe() + " " + problem.address().field() + ": " + problem.text())
                .toList();
    }

    public static List<String> errors(Problems problems) {
        return problems.list().stream()
                .filter(Problem::isError)
                .map(problem -> problem.address().describe() + ": " + problem.text())
                .toList();
    }

    public static ResolvedStep step(ResolvedProject design, String workflow, String name) {
        return design.workflow(workflow).steps().stream()
                .filter(step -> step.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public static ResolvedJob job(ResolvedProject design, String workflow, String name) {
        return (ResolvedJob) step(design, workflow, name).work();
    }

    public static Job command(String line) {
        return Job.ofType("command").withField("commands", new FieldValue.Items(List.of(line)));
    }

    /** Every file below the folder, hidden ones too, as text by path. */
    public static Map<String, String> contents(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            Map<String, String> contents = new TreeMap<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(RelativePath.between(folder, file), new String(Files.readAllBytes(file), UTF_8));
            }
            return contents;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
