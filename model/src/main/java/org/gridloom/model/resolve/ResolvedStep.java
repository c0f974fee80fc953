package org.gridloom.model.resolve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gridloom.model.design.ActionSettings;
import org.gridloom.model.design.Link;
import org.gridloom.model.design.StartRule;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;

/**
 * A step as it runs.
 *
 * @param address the step in the design that this one is, or was made for
 * @param folder where its paths start among the project's files
 */
@RecordBuilder
public record ResolvedStep(
        String name,
        Address address,
        Work work,
        List<Link> links,
        StartRule start,
        String condition,
        List<ViewUse> reads,
        List<ViewUse> writes,
        String folder,
        String note,
        ActionSettings oozie)
        implements ResolvedStepBuilder.With {
    /** One that runs when its links say so, and has nothing else set. */
    public static ResolvedStep of(String name, Address address, Work work, List<Link> links, String folder) {
        return new ResolvedStep(
                name,
                address,
                work,
                links,
                StartRule.BY_LINKS,
                "",
                List.of(),
                List.of(),
                folder,
                "",
                ActionSettings.NONE);
    }

    /** The steps that it is linked from, each once. */
    public List<String> sources() {
        Set<String> sources = new LinkedHashSet<>();
        links.forEach(link -> sources.add(link.from()));
        return List.copyOf(sources);
    }

    /** Whether it simply runs once all its sources have succeeded. */
    public boolean isPlain() {
        return start == StartRule.BY_LINKS
                && condition.isEmpty()
                && !(work instanceof Work.Decision || work instanceof Work.Ending)
                && links.stream().allMatch(link -> link.kind() == Link.Kind.SUCCESS || link.kind() == Link.Kind.ORDER);
    }
}
