package org.gridloom.model.design;

/** When a step starts, once every step that it is linked from has settled. */
public enum StartRule {
    /** If a link is taken and none is blocked; at once, if it has no links. */
    BY_LINKS,
    ALL_DONE,
    ONE_SUCCESS,
    ONE_FAILED,
    ALL_FAILED,
    NEVER;

    /** Whether the rule looks at how the earlier steps ended. As in Azkaban, one that did not succeed counts as failed. */
    public boolean watchesOutcomes() {
        return this != BY_LINKS && this != NEVER;
    }
}
