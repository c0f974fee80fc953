package org.gridloom.exporters.oozie.kite;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedView;

/** One job of a Kite application, with the views that it is linked to. */
record KiteJob(ResolvedStep step, ResolvedJob job, List<Port> ports) {
    /** A view under the name that the job's class gives it. */
    record Port(String name, ResolvedView view, boolean isInput) {
        Address address() {
            return Address.of(Address.Kind.VIEW, view.name());
        }
    }

    static KiteJob of(ResolvedProject design, ResolvedStep step, ResolvedJob job, Problems report) {
        Map<String, String> names = job.table(KiteTypes.NAMES);
        List<Port> ports = new ArrayList<>();
        for (boolean isInput : List.of(true, false)) {
            for (ViewUse use : isInput ? step.reads() : step.writes()) {
                ResolvedView view = design.views().get(use.view());
                if (use.first() != 0 || use.last() != 0) {
                    report.error(
                            step.address().at(isInput ? "reads" : "writes"),
                            "Kite gives a job only the run's own instance of '" + view.name() + "'",
                            "link a view whose one instance covers the range");
                }
                ports.add(new Port(names.getOrDefault(view.name(), view.name()), view, isInput));
            }
        }
        Set<String> identifiers = new HashSet<>();
        ports.stream()
                .filter(port -> !port.name().matches("[\\w.]+") && !job.is(KiteTypes.STREAMING))
                .forEach(port -> report.error(
                        step.address().at("with", "names"),
                        "Kite makes a variable of the name '" + port.name() + "'",
                        "give the view a name of letters, digits, _ and . in field 'names'"));
        ports.stream()
                .filter(port -> !identifiers.add(port.name().replace('.', '_')))
                .forEach(port -> report.error(
                        step.address().at("with", "names"),
                        "two of its views are called '" + port.name() + "'",
                        "give each a name of its own"));
        names.keySet().stream()
                .filter(view ->
                        ports.stream().noneMatch(port -> port.view().name().equals(view)))
                .forEach(view -> report.warning(
                        step.address().at("with", "names"),
                        "it is not linked to a view '" + view + "'",
                        "link it, or remove the name"));
        return new KiteJob(step, job, ports);
    }

    String name() {
        return step.name();
    }

    String jobClass() {
        return job.text(KiteTypes.CLASS).strip();
    }

    /** Its own jar first, by their paths among the project's files. */
    List<String> jars(ResolvedProject design) {
        return Stream.concat(job.items(KiteTypes.JAR).stream(), job.items(KiteTypes.LIBRARIES).stream())
                .map(path -> RelativePath.join(step.folder(), path.replaceFirst("^\\./", "")))
                .flatMap(path -> !RelativePath.fileName(path).equals("*")
                        ? Stream.of(path)
                        : design
                                .files()
                                .subMap(path.replaceFirst("\\*$", ""), path.replaceFirst("\\*$", "\uffff"))
                                .keySet()
                                .stream()
                                .filter(file -> file.endsWith(".jar")
                                        && RelativePath.parent(file).equals(RelativePath.parent(path))))
                .distinct()
                .toList();
    }
}
