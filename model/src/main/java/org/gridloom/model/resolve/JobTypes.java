package org.gridloom.model.resolve;

import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Project;

/** Finds the type of a job in a design, without resolving the rest of it. */
public final class JobTypes {
    private JobTypes() {}

    /** Its own type, or else its template's. */
    public static JobType of(Job job, Project project) {
        return Catalogue.BUILT_IN.type(
                !job.type().isEmpty()
                        ? job.type()
                        : Lineage.of(
                                        job.template(),
                                        project.templates(),
                                        template -> template.job().template())
                                .stream()
                                .map(template -> template.job().type())
                                .filter(type -> !type.isEmpty())
                                .findFirst()
                                .orElse(""));
    }
}
