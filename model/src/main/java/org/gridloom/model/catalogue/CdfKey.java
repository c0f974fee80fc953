package org.gridloom.model.catalogue;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Set;
import org.gridloom.model.design.View;

/**
 * One key of CDF's files, named as CDF's code reads it.
 *
 * @param storages the kinds of view that it applies to
 * @param fallback what CDF takes if the key is absent
 * @param viewPart the part of the linked view that gives its value; empty if the job gives it
 * @param documentedAs its name in CDF's README, where that differs
 * @param caveat why setting it does nothing or does harm; empty if it works
 */
@RecordBuilder
public record CdfKey(
        String name,
        Scope scope,
        Set<View.Storage> storages,
        String label,
        String fallback,
        Field.Rule rule,
        String help,
        String viewPart,
        String documentedAs,
        String caveat)
        implements CdfKeyBuilder.With {
    public enum Scope {
        SOURCE,
        OUTPUT,
        APPLICATION,
        TRANSFORMATION,
        ENVIRONMENT;

        /** The job's table that holds such keys. */
        public Field field() {
            return switch (this) {
                case SOURCE -> Fields.CDF_SOURCES;
                case OUTPUT -> Fields.CDF_OUTPUTS;
                case APPLICATION, TRANSFORMATION -> Fields.CDF_SETTINGS;
                case ENVIRONMENT -> Fields.CDF_ENVIRONMENT;
            };
        }
    }

    public boolean comesFromView() {
        return !viewPart.isEmpty();
    }

    /** Its help, with its caveat. */
    public String explanation() {
        return caveat.isEmpty() ? help : help + " Beware: " + caveat + ".";
    }
}
