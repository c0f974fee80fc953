package org.gridloom.app.operations;

import java.util.List;
import java.util.Optional;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.model.design.Project;
import org.gridloom.model.problem.Problem;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.Resolver;

/**
 * A design checked for a grid and, if asked, exported in memory.
 *
 * @param files present only if there was a format and no error
 */
public record Checked(ResolvedProject design, List<Problem> problems, Optional<FileTree> files) {
    public static Checked of(Project project, GridChoice choice, Optional<ExportFormat> format) {
        Problems problems = new Problems();
        ResolvedProject design = Resolver.resolve(project, choice, problems);
        // Oozie's rules for an imported project's expressions and schemas are checked by its export.
        Optional<FileTree> files = format.or(
                        () -> Optional.of(ExportFormat.OOZIE).filter(any -> design.importedFromOozie()))
                .filter(any -> !problems.hasErrors())
                .map(chosen -> chosen.target().export(design, problems));
        if (format.isEmpty() && !design.importedFromOozie() && !problems.hasErrors()) {
            CdfOnSpark.checkApps(design, problems);
        }
        return new Checked(design, problems.list(), files.filter(any -> format.isPresent() && !problems.hasErrors()));
    }

    public boolean hasErrors() {
        return problems.stream().anyMatch(Problem::isError);
    }
}
