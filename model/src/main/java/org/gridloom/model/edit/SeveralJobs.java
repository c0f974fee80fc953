package org.gridloom.model.edit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.PropertyGroups;

/** Lets several jobs be edited as one. */
public final class SeveralJobs {
    private SeveralJobs() {}

    /** What they all say alike. */
    public static Job common(List<Job> jobs) {
        return new Job(
                same(jobs, Job::type, ""),
                same(jobs, Job::template, ""),
                same(jobs, Job::propertySet, ""),
                shared(jobs, Job::fields),
                new PropertyGroups(
                        shared(jobs, job -> job.properties().plain()),
                        shared(jobs, job -> job.properties().jvm()),
                        shared(jobs, job -> job.properties().hadoop())),
                shared(jobs, Job::reads),
                shared(jobs, Job::writes),
                same(jobs, Job::files, List.of()),
                same(jobs, Job::requires, List.of()));
    }

    /** Makes the change of their common part in one of them, and leaves the rest of it. */
    public static Job change(Job job, Job before, Job after) {
        List<Job> three = List.of(job, before, after);
        Map<String, FieldValue> fields = new LinkedHashMap<>(entries(three, Job::fields));
        for (String key : Stream.concat(before.fields().keySet().stream(), after.fields().keySet().stream())
                .toList()) {
            if (job.fields().get(key) instanceof FieldValue.Table) {
                fields.put(
                        key,
                        new FieldValue.Table(entries(
                                three,
                                own -> own.fields().get(key) instanceof FieldValue.Table table
                                        ? table.entries()
                                        : Map.of())));
            }
        }
        fields.values().removeIf(FieldValue::isEmpty);
        return new Job(
                value(three, Job::type),
                value(three, Job::template),
                value(three, Job::propertySet),
                fields,
                new PropertyGroups(
                        entries(three, own -> own.properties().plain()),
                        entries(three, own -> own.properties().jvm()),
                        entries(three, own -> own.properties().hadoop())),
                entries(three, Job::reads),
                entries(three, Job::writes),
                value(three, Job::files),
                value(three, Job::requires));
    }

    private static <T> T same(List<Job> jobs, Function<Job, T> part, T mixed) {
        return jobs.stream().map(part).distinct().count() == 1 ? part.apply(jobs.get(0)) : mixed;
    }

    private static <V> Map<String, V> shared(List<Job> jobs, Function<Job, Map<String, V>> part) {
        Map<String, V> shared = new LinkedHashMap<>(part.apply(jobs.get(0)));
        jobs.forEach(job -> shared.entrySet().retainAll(part.apply(job).entrySet()));
        return shared;
    }

    private static <T> T value(List<Job> three, Function<Job, T> part) {
        return part.apply(three.get(part.apply(three.get(1)).equals(part.apply(three.get(2))) ? 0 : 2));
    }

    private static <V> Map<String, V> entries(List<Job> three, Function<Job, Map<String, V>> part) {
        Map<String, V> entries = new LinkedHashMap<>(part.apply(three.get(0)));
        part.apply(three.get(1)).keySet().stream()
                .filter(key -> !part.apply(three.get(2)).containsKey(key))
                .forEach(entries::remove);
        entries.putAll(part.apply(three.get(2)));
        return entries;
    }
}
