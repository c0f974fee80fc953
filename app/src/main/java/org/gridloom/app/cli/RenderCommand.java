package org.gridloom.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.gridloom.app.operations.Pictures;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.Definitions;
import org.gridloom.model.resolve.Resolver;
import org.gridloom.model.resolve.Root;
import org.gridloom.renderers.diagram.Diagram;
import org.gridloom.renderers.paint.Theme;

final class RenderCommand extends ProjectCommand {
    private final Supplier<Optional<String>> workflow =
            option("--workflow", "WORKFLOW", "May be left out if only one runs by itself.");
    private final BooleanSupplier lineage = flag("--lineage", "Draws which workflows write and read which views.");
    private final BooleanSupplier dark = flag("--dark", "Uses the dark theme.");
    private final Supplier<String> destination = required("--out", "FILE", "Ends in .svg or .png.");

    RenderCommand() {
        super("Draws a workflow, or the lineage, as a picture.");
    }

    @Override
    int run() {
        Path file = Path.of(destination.get());
        if (!Pictures.canWrite(file)) {
            throw wrongUsage("'" + file + "' must end in .svg or .png");
        }
        if (lineage.getAsBoolean() && workflow.get().isPresent()) {
            throw wrongUsage("give either --workflow or --lineage");
        }
        Project project = open().project();
        if (lineage.getAsBoolean() && project.views().isEmpty()) {
            throw new Failure("the project has no views, and so no lineage to draw");
        }
        Resolver.requireKnown(project, choice());
        Definitions definitions = Definitions.of(project, choice());
        Diagram diagram = lineage.getAsBoolean()
                ? Pictures.ofLineage(project)
                : Pictures.ofWorkflow(project, chosen(project, definitions), choice());
        Pictures.write(diagram, dark.getAsBoolean() ? Theme.DARK : Theme.LIGHT, file);
        out().println(file);
        return 0;
    }

    private Workflow chosen(Project project, Definitions definitions) {
        if (project.workflows().isEmpty()) {
            throw new Failure("the project has no workflow to draw");
        }
        String names = String.join(", ", project.workflows().names());
        if (workflow.get().isPresent()) {
            String name = workflow.get().get();
            return project.workflows()
                    .find(name)
                    .orElseThrow(() -> new Failure("there is no workflow '" + name + "'; choose one of " + names));
        }
        List<String> candidates = project.workflows().size() == 1
                ? project.workflows().names()
                : Root.allOf(project, definitions, new Problems()).stream()
                        .map(root -> root.workflow().name())
                        .distinct()
                        .toList();
        if (candidates.size() != 1) {
            throw wrongUsage("give --workflow with one of " + names);
        }
        return project.workflows().get(candidates.get(0));
    }
}
