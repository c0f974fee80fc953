package org.gridloom.model.design;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;

/**
 * A workflow, or a whole namespace, under another name. It follows every later change of the original.
 *
 * @param of the original; it may be a definition, and there is no copy where that is empty
 * @param overrides by step path; in a namespace, the path starts with the workflow
 */
@RecordBuilder
public record Copy(String name, String of, String definitionSet, Map<String, Overlay> overrides)
        implements Named, CopyBuilder.With {
    public Copy {
        overrides = Ordered.copyOf(overrides);
    }
}
