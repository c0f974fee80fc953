package org.gridloom.model.design;

/** Past these, input is refused at once. */
public final class Limits {
    public static final int STEPS = 100_000;
    public static final int NESTING = 50;
    public static final int FILE_BYTES = 64 << 20;
    public static final long IMPORT_BYTES = 2L << 30;
    public static final int IMPORT_ENTRIES = 200_000;
    /** What YAML's aliases repeat, keys included, in all files of a project together. */
    public static final int ALIASED_VALUES = 1_000_000;
    /** The links of one workflow, after its repeats. */
    public static final int LINKS = 5_000_000;
    /** One value, after the definitions or properties in it are filled in. */
    public static final int VALUE_CHARACTERS = 1 << 20;

    private Limits() {}
}
