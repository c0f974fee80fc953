package org.gridloom.exporters.oozie;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.StringEscapeUtils;
import org.gridloom.exporters.api.Secrets;
import org.gridloom.exporters.oozie.values.Needs;
import org.gridloom.model.design.Grid;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.text.Interval;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** The Scala with which a Schedoscope view runs its workflow. The business date comes from the view's own parameters. */
record TransformationClause(ResolvedProject design, ViewUse written, String bundle, String workflow, Problems report) {
    String file() {
        return "transformations/" + written.view() + ".scala";
    }

    /** For a workflow in the jar. */
    String packaged(WrittenWorkflow root, Map<String, String> parameters) {
        String folder = "oozieWFPath(" + quoted(bundle) + ", " + quoted(workflow) + ")";
        Map<String, String> settings = endpoints(Needs.RESOURCE_MANAGER);
        settings.put(Needs.APP_ROOT, folder + ".stripSuffix(\"/\")");
        settings.put("oozie.use.system.libpath", quoted(Boolean.toString(root.usesShareLibrary())));
        root.needs().dates().forEach((name, date) -> settings.put(name, date(date)));
        root.needs().secrets().forEach((name, secret) -> settings.put(name, value(new Piece.Secret(secret).source())));
        root.needs().variables().forEach((name, user) -> {
            if (!parameters.containsKey(name)) {
                report.warning(
                        user,
                        "${" + name + "} has no value in the clause of view " + written.view(),
                        "add it to configureWith, or to the workflow's job properties");
            }
        });
        return text(root.path().isEmpty() ? folder : folder + " + " + quoted(root.path()), settings, parameters);
    }

    /** For one that lies on the cluster already. */
    String deployed(String path, Map<String, String> parameters) {
        return text(value(path), endpoints("jobTracker"), parameters);
    }

    private Map<String, String> endpoints(String resourceManager) {
        Grid grid = design.grid();
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put(
                Needs.NAME_NODE,
                grid.fileSystem().isEmpty()
                        ? "org.schedoscope.Schedoscope.settings.nameNode"
                        : quoted(grid.fileSystem()));
        settings.put(
                resourceManager,
                grid.resourceManager().isEmpty()
                        ? "org.schedoscope.Schedoscope.settings.jobTrackerOrResourceManager"
                        : quoted(grid.resourceManager()));
        return settings;
    }

    private String text(String path, Map<String, String> settings, Map<String, String> parameters) {
        if (written.first() != 0 || written.last() != 0) {
            report.error(
                    address(),
                    "in Schedoscope a run writes the instance that was asked for, and no other",
                    "remove the offset from the link");
        }
        parameters.forEach((name, value) -> settings.put(name, value(value)));
        return """
                transformVia(() =>
                  OozieTransformation(
                    %s, %s,
                    %s
                  ).configureWith(
                    Map(
                %s
                  )))
                """.formatted(
                        quoted(bundle),
                        quoted(workflow),
                        path,
                        settings.entrySet().stream()
                                .map(setting -> "      " + quoted(setting.getKey()) + " -> " + setting.getValue())
                                .collect(joining(",\n")));
    }

    private String value(String value) {
        List<String> parts = Placeholders.parse(value).stream()
                .map(piece -> piece instanceof RunDate date
                        ? date(date)
                        : piece instanceof Piece.Secret secret
                                ? "sys.env(" + quoted(Secrets.variable(secret.name())) + ")"
                                : quoted(piece.plain()))
                .toList();
        // Scala's -> binds as tightly as its +.
        return parts.size() > 1
                ? "(" + String.join(" + ", parts) + ")"
                : parts.stream().findFirst().orElse(quoted(""));
    }

    private String date(RunDate date) {
        Optional<Interval.Unit> unit = design.views()
                .get(written.view())
                .frequency()
                .filter(every -> every.amount() == 1)
                .map(Interval::unit)
                .filter(Set.of(Interval.Unit.DAY, Interval.Unit.MONTH)::contains);
        if (unit.isEmpty()) {
            report.error(
                    address().at("frequency"),
                    "its workflow uses the business date, which only a daily or monthly Schedoscope view has",
                    "give it the frequency 1 day or 1 month");
        }
        return "java.time.LocalDateTime.of(year.v.get.toInt, month.v.get.toInt, "
                + (unit.equals(Optional.of(Interval.Unit.DAY)) ? "day.v.get.toInt" : "1") + ", 0, 0)"
                + date.shifts().stream()
                        .map(shift -> ".plus" + shift.unit().chronoUnit() + "(" + shift.amount() + ")")
                        .collect(joining())
                + ".format(java.time.format.DateTimeFormatter.ofPattern(" + quoted(date.pattern()) + "))";
    }

    private Address address() {
        return Address.of(Address.Kind.VIEW, design.views().get(written.view()).name());
    }

    private static String quoted(String text) {
        return '"' + StringEscapeUtils.escapeJava(text) + '"';
    }
}
