package org.gridloom.model.yaml;

import org.gridloom.model.design.Limits;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;

/** How much aliases may still repeat. The files of a project share one, or many small files would get round it. */
public final class AliasBudget {
    private long values;
    private long characters;

    void spend(Yaml value, int depth, Location alias) {
        if (depth > Limits.NESTING) {
            throw new Failure(alias, YamlReader.TOO_DEEP);
        }
        if (++values > Limits.ALIASED_VALUES || characters > Limits.FILE_BYTES) {
            throw new Failure(
                    alias,
                    "aliases repeat more than " + Limits.ALIASED_VALUES + " values or " + (Limits.FILE_BYTES >> 20)
                            + " MB; use templates");
        }
        if (value instanceof Yaml.Scalar scalar) {
            characters += scalar.text().length();
        } else if (value instanceof Yaml.Sequence sequence) {
            sequence.items().forEach(item -> spend(item, depth + 1, alias));
        } else if (value instanceof Yaml.Mapping mapping) {
            mapping.entries().forEach((key, entry) -> {
                values++;
                characters += key.length();
                spend(entry.value(), depth + 1, alias);
            });
        }
    }
}
