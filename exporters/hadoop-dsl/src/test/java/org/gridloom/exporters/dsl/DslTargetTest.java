package org.gridloom.exporters.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.gridloom.exporters.api.Destination;
import org.gridloom.exporters.azkaban.AzkabanTarget;
import org.gridloom.exporters.cdf.CdfOnSpark;
import org.gridloom.model.design.Project;
import org.gridloom.model.resolve.GridChoice;
import org.gridloom.model.store.ProjectFolder;
import org.gridloom.model.testing.Designs;
import org.gridloom.model.testing.RandomDesigns;
import org.junit.jupiter.api.Test;

class DslTargetTest {
    private static void assertRoundTrip(Project project, GridChoice choice) {
        Map<String, Map<String, String>> expected = Meaning.ofJobFiles(
                Meaning.texts(Imported.export(project, new CdfOnSpark(new AzkabanTarget()), choice)));
        Map<String, Map<String, String>> actual = Designs.inTemporaryFolder(folder -> {
            Destination.write(Imported.export(project, new CdfOnSpark(new DslTarget()), choice), folder);
            return Imported.from(folder).jobs(GridChoice.DEFAULTS);
        });

        assertThat(actual).isNotEmpty().containsExactlyInAnyOrderEntriesOf(expected);
    }

    @Property(seed = "14", tries = 8, shrinking = ShrinkingMode.OFF)
    void exportedAndImportedAgainGivesTheSameJobFiles(@ForAll long seed) {
        assertRoundTrip(
                RandomDesigns.nested(new Random(seed), "a", "b", "c", "d", "ns/e", "ns/f"), GridChoice.DEFAULTS);
    }

    @Test
    void samplesSurviveTheSameTrip() {
        assertRoundTrip(ProjectFolder.open(Designs.sample("web-analytics")).project(), GridChoice.of("prod"));
        assertRoundTrip(ProjectFolder.open(Designs.sample("regional-sales")).project(), GridChoice.of("prod"));
    }
}
