package org.gridloom.exporters.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.Workflow;
import org.gridloom.model.testing.RandomDesigns;

class ImportedControlFlowTest extends ValidatedExports {
    /** Whatever is drawn in an imported workflow gets Oozie's own transitions if they mean the same, and guards if not. */
    @Property(seed = "11", tries = 1000)
    void importedWorkflowRunsAsTheInterpreterSaysAfterAnyEdit(@ForAll long seed) {
        Random random = new Random(seed);
        Workflow workflow = random.nextBoolean()
                ? RandomDesigns.controlFlow(random, 2 + random.nextInt(7))
                : RandomFlows.structured(random);
        assertRunsAsInterpreted(RandomFlows.asImported(workflow), random);
    }

    @Property(seed = "12", tries = 300)
    void nestedForksDecisionsAndHandlersNeedNoGuardsAndImportAsLinks(@ForAll long seed) {
        FileTree tree = export(RandomFlows.asImported(RandomFlows.structured(new Random(seed))));
        assertThat(tree.text(RandomFlows.FILE)).doesNotContain("wf:transition");

        Project imported = Imports.read(report, RandomFlows.FILE, tree.text(RandomFlows.FILE));

        assertThat(imported.workflows().stream()
                        .findFirst()
                        .orElseThrow()
                        .oozie()
                        .flow()
                        .transitions())
                .isEmpty();
        assertThat(Imports.export(imported).text(RandomFlows.FILE)).isEqualTo(tree.text(RandomFlows.FILE));
    }
}
