package org.gridloom.exporters.api;

/** Hears how far long work has come. */
public interface Progress {
    Progress UNHEARD = (doing, fraction) -> {};

    /** The fraction runs from 0 to 1. */
    void report(String doing, double fraction);
}
