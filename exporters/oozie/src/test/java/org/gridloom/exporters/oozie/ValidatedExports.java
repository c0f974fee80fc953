package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.run.Interpreter;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;

/** Exports workflows for Oozie's own validator, and holds their runs against the interpreter. */
abstract class ValidatedExports {
    final Problems report = new Problems();

    private static ResolvedProject resolve(Workflow workflow) {
        return Designs.resolve(Project.named("p").withWorkflow(workflow), "");
    }

    FileTree export(Workflow workflow) {
        return export(resolve(workflow));
    }

    private FileTree export(ResolvedProject design) {
        FileTree tree = new OozieTarget().export(design, report);
        assertThat(Designs.errors(report)).isEmpty();
        RealOozie.validate(tree);
        return tree;
    }

    FileTree assertRunsAsInterpreted(Workflow workflow, Random random) {
        ResolvedProject design = resolve(workflow);
        FileTree tree = export(design);
        ResolvedWorkflow resolved = design.workflow("random");
        String file = workflow.isImportedFromOozie() ? RandomFlows.FILE : "workflows/random/workflow.xml";
        String xml = tree.text(file);
        for (int round = 0; round < 5; round++) {
            Interpreter.Scenario scenario = RandomDesigns.scenario(random, workflow);
            Interpreter.Run expected = Interpreter.run(resolved, scenario);
            Walk walk = new Walk(tree, scenario);
            assertThat(walk.run(file)).as("success in %s of %s", scenario, xml).isEqualTo(expected.succeeded());
            // A kill node of an imported workflow stops the other branches too.
            boolean stopsEarly = expected.cutShort() || (workflow.isImportedFromOozie() && !expected.succeeded());
            for (ResolvedStep step : resolved.steps()) {
                boolean ran = walk.finishedBefore().containsKey(step.name());
                if (!(step.work() instanceof Work.Ending) && (ran || !stopsEarly)) {
                    assertThat(ran)
                            .as("%s runs in %s of %s", step.name(), scenario, xml)
                            .isEqualTo(expected.ran(step.name()));
                }
            }
        }
        return tree;
    }
}
