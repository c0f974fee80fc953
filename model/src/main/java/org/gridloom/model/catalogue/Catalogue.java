package org.gridloom.model.catalogue;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Lineage;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.Project;

/** The job types that a project can use: Gridloom's own, and those that the project declares. */
public final class Catalogue {
    public static final Catalogue BUILT_IN =
            new Catalogue(CoreTypes.concat(CoreTypes.ALL, TransferTypes.ALL, OozieTypes.ALL, KiteTypes.ALL));

    private final Map<String, JobType> types = new LinkedHashMap<>();

    private Catalogue(List<JobType> types) {
        types.forEach(type -> this.types.putIfAbsent(type.key(), type));
    }

    public static Catalogue of(Project project) {
        return project.jobTypes().isEmpty()
                ? BUILT_IN
                : new Catalogue(Stream.concat(BUILT_IN.types.values().stream(), project.jobTypes().stream())
                        .toList());
    }

    /** The job's own type, or else its template's. */
    public static JobType typeOf(Job job, String scope, Project project) {
        String key = !job.type().isEmpty()
                ? job.type()
                : Lineage.of(
                                job.template(),
                                scope,
                                project.templates(),
                                template -> template.job().template())
                        .stream()
                        .map(template -> template.job().type())
                        .filter(type -> !type.isEmpty())
                        .findFirst()
                        .orElse("");
        return BUILT_IN.types.containsKey(key)
                ? BUILT_IN.type(key)
                : project.jobTypes().find(key).orElseGet(() -> JobType.unknown(key));
    }

    public List<JobType> types() {
        return List.copyOf(types.values());
    }

    public Set<String> keys() {
        return Collections.unmodifiableSet(types.keySet());
    }

    public JobType type(String key) {
        JobType known = types.get(key);
        return known == null ? JobType.unknown(key) : known;
    }

    /** Makes a job of Azkaban's type and properties; a generic one if the catalogue lacks the type. CDF apps are Gridloom's own. */
    public Job toJob(String schedulerType, Map<String, String> properties) {
        return types.values().stream()
                .filter(type -> !schedulerType.isEmpty()
                        && type.schedulerType().equals(schedulerType)
                        && !type.equals(CoreTypes.CDF))
                .findFirst()
                .map(type -> type.toJob(properties))
                .orElseGet(() -> CoreTypes.GENERIC.toJob(
                        schedulerType.isEmpty()
                                ? properties
                                : Ordered.with(properties, Fields.SCHEDULER_TYPE.property(), schedulerType)));
    }
}
