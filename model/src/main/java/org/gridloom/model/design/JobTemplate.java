package org.gridloom.model.design;

/** Settings that many jobs share; editing it changes every job that uses it. */
public record JobTemplate(String name, Job job) implements Named {}
