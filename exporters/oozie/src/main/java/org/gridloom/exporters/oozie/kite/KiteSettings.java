package org.gridloom.exporters.oozie.kite;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.gridloom.exporters.api.PropertiesText;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.KiteTypes;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.text.Piece;
import org.gridloom.model.text.Placeholders;
import org.gridloom.model.text.RunDate;

/** An application's {@code app.properties}: those of the project's top folder, and under {@code kite.job.NAME.} what each job has beyond them. */
final class KiteSettings {
    private final Map<String, String> application;
    private final Map<String, String> all = new LinkedHashMap<>();
    private final Problems report;

    KiteSettings(ResolvedProject design, Problems report) {
        this.report = report;
        this.application = scoped(design.propertyFiles().in(""), Address.PROJECT);
        all.putAll(application);
    }

    /** Returns all that the job sees, without its prefix. */
    Map<String, String> add(KiteJob job, Map<String, String> parameters) {
        String prefix = "kite.job." + job.name() + ".";
        Map<String, String> properties =
                new LinkedHashMap<>(Ordered.merged(job.job().effective(), parameters));
        properties.keySet().removeIf(name -> job.job().type().fields().stream().anyMatch(field -> field.owns(name)));
        Map<String, String> own = scoped(properties, job.step().address());
        own.entrySet().removeIf(setting -> setting.getValue().equals(application.get(setting.getKey())));
        own.forEach((name, value) -> all.put(prefix + name, value));
        Map<String, String> ofJob = Ordered.merged(Field.withPrefix(application, prefix), own);
        if (!job.job().is(KiteTypes.STREAMING) && ofJob.keySet().stream().anyMatch(name -> name.startsWith("spark."))) {
            report.warning(
                    job.step().address(),
                    "Kite ignores a scheduled job's own spark. settings",
                    "move them to a property file in the top folder");
        }
        ofJob.keySet().stream()
                .filter(name -> name.matches("input\\..*\\.kafka\\.group\\.id"))
                .forEach(name -> report.warning(
                        job.step().address(),
                        "Kite ignores " + name + ", since its consumer group is fixed",
                        "remove it"));
        return Ordered.merged(application, ofJob);
    }

    /** None if nothing is set. */
    Optional<String> text() {
        return Optional.of(all)
                .filter(any -> !any.isEmpty())
                .map(settings -> new PropertiesText().putAll(settings).text());
    }

    private Map<String, String> scoped(Map<String, String> properties, Address address) {
        Map<String, String> settings = new LinkedHashMap<>();
        properties.forEach((name, value) -> settings.put(
                name.startsWith(JobType.HADOOP_PREFIX)
                        ? "hadoop." + name.substring(JobType.HADOOP_PREFIX.length())
                        : name,
                Placeholders.rewrite(value, piece -> {
                    if (piece instanceof RunDate || piece instanceof Piece.Secret) {
                        report.error(
                                address,
                                "Kite's settings are fixed text, so '" + name + "' cannot hold " + piece.source(),
                                "let the job work it out");
                    }
                    return piece.plain();
                })));
        return settings;
    }
}
