package org.gridloom.model.resolve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.DataEvent;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.Schedule;
import org.gridloom.model.design.View;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;

/**
 * What an import from Oozie holds besides workflows and bundles. Definitions are filled in; all else is in Oozie's terms.
 *
 * @param views the imported ones, and those that imported schedules name
 * @param startFiles the property files with which Oozie's applications are started
 */
public record ImportedParts(ByName<Schedule> schedules, ByName<View> views, List<PropertyFile> startFiles) {

    static ImportedParts of(Project project, GridChoice choice, Values values, JobResolver jobs, Problems problems) {
        List<Schedule> schedules = new ArrayList<>();
        Set<String> named = new HashSet<>();
        for (Schedule schedule : project.schedules()) {
            Address address = Address.of(Address.Kind.SCHEDULE, schedule.name());
            if (schedule.oozie().origin().isImported()) {
                schedules.add(schedule.withTexts(text -> values.text(text, address)));
                schedule.oozie()
                        .events()
                        .map(DataEvent::view)
                        .filter(view -> !view.isEmpty())
                        .forEach(view -> {
                            named.add(view);
                            if (!project.views().has(view)) {
                                problems.unknown(
                                        address.at("oozie"),
                                        "view",
                                        view,
                                        project.views().names());
                            }
                        });
            }
        }
        return new ImportedParts(
                ByName.of(schedules),
                ByName.of(project.views().stream()
                        .filter(view -> view.oozie().origin().isImported() || named.contains(view.name()))
                        .map(view ->
                                view.withTexts(text -> values.text(text, Address.of(Address.Kind.VIEW, view.name()))))
                        .toList()),
                project.propertyFiles().stream()
                        .filter(file -> file.startsOozie() && file.isPresentOn(choice.grid()))
                        .map(file -> file.withProperties(PropertyGroups.NONE.withPlain(
                                jobs.resolve(file, file.name(), values).properties())))
                        .toList());
    }
}
