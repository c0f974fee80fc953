package org.gridloom.exporters.dsl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.yaml.Section;
import org.gridloom.model.yaml.SectionBuilder;
import org.gridloom.model.yaml.Yaml;
import org.gridloom.model.yaml.YamlReader;
import org.gridloom.model.yaml.YamlWriter;

/**
 * What the scripts' process leaves for the importer, as plain files in a folder.
 *
 * @param files for each of the project's files, where it lies among the sources
 */
public record Handover(Project project, Map<String, String> files, List<Problem> problems) {
    private static final String RESULT = "result.yaml";

    public static void writeFailure(Path folder, String message) throws IOException {
        write(folder, new SectionBuilder().text("failure", message));
    }

    public void write(Path folder) throws IOException {
        ProjectFolder.create(folder.resolve("project"), project);
        write(
                folder,
                new SectionBuilder()
                        .table("files", files)
                        .put(
                                "problems",
                                new Yaml.Sequence(
                                        problems.stream()
                                                .<Yaml>map(problem -> new SectionBuilder()
                                                        .choice("severity", problem.severity())
                                                        .choice(
                                                                "kind",
                                                                problem.address()
                                                                        .kind())
                                                        .text(
                                                                "name",
                                                                problem.address()
                                                                        .name())
                                                        .text(
                                                                "step",
                                                                problem.address()
                                                                        .step())
                                                        .text("message", problem.message())
                                                        .text("fix", problem.fix())
                                                        .build())
                                                .toList(),
                                        0)));
    }

    static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(RESULT));
    }

    static Handover read(Path folder) throws IOException {
        return Section.read(RESULT, "import", YamlReader.read(RESULT, Files.readString(folder.resolve(RESULT))), in -> {
            if (in.has("failure")) {
                throw new Failure(in.text("failure"));
            }
            return new Handover(
                    ProjectFolder.open(folder.resolve("project")).project(),
                    in.table("files"),
                    in.items(
                            "problems",
                            "problem",
                            problem -> new Problem(
                                    problem.choice("severity", Problem.Severity.class),
                                    new Address(
                                            problem.choice("kind", Address.Kind.class),
                                            problem.text("name"),
                                            problem.text("step"),
                                            List.of()),
                                    problem.text("message"),
                                    problem.text("fix"))));
        });
    }

    private static void write(Path folder, SectionBuilder result) throws IOException {
        Files.writeString(folder.resolve(RESULT), YamlWriter.write(result.build()));
    }
}
