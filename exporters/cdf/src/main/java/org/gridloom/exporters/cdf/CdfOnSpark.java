package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.api.Zips;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.text.CommandWords;

/** Lets a scheduler run CDF apps: each becomes a Spark job, with its YAML and SQL among the project's files. */
public record CdfOnSpark(Target scheduler) implements Target {
    private static final String MAIN_CLASS = "com.datafibers.cdf.Main";

    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        return scheduler.export(convert(design, report), report);
    }

    public static ResolvedProject convert(ResolvedProject design, Problems report) {
        FileTree generated = new FileTree(report);
        Map<String, ResolvedWorkflow> workflows = Ordered.mapValues(
                design.workflows(),
                workflow -> workflow.withSteps(workflow.steps().stream()
                        .map(step -> step.work() instanceof ResolvedJob job && job.is(CoreTypes.CDF)
                                ? step.withWork(asSpark(design, workflow, step, job, generated, report))
                                : step)
                        .toList()));
        generated.files().keySet().stream()
                .filter(design.files()::containsKey)
                .forEach(path -> report.error(
                        Address.PROJECT,
                        "the project's file " + path + " is also generated for a CDF app",
                        "rename the file"));
        return design.withWorkflows(workflows).withFiles(design.files().plusAll(generated.files()));
    }

    private static ResolvedJob asSpark(
            ResolvedProject design,
            ResolvedWorkflow workflow,
            ResolvedStep step,
            ResolvedJob job,
            FileTree generated,
            Problems report) {
        CdfApp app = new CdfApp(design, step, job, report);
        if (job.text(Fields.CDF_JAR).isEmpty()) {
            report.error(
                    step.address().at("with", Fields.CDF_JAR.key()),
                    "a scheduler needs CDF's jar to run this app",
                    "fill in field 'jar'");
        }
        String top = "cdf-" + workflow.id().replaceAll("[^\\w-]", "-") + "-" + app.code();
        // CDF loads SQL from the class path alone.
        Map<String, FileContent> files = Map.of(
                app.yamlName(),
                FileContent.of(app.yaml()),
                "env.properties",
                FileContent.of("DRY_RUN=false\n"),
                "sql.jar",
                Zips.inMemory(new TreeMap<>(Map.of(app.sqlPath(), FileContent.of(app.sql())))));
        files.forEach((name, content) ->
                generated.add(RelativePath.join(step.folder(), top + "/" + name), content, step.address()));

        Map<String, String> properties = new LinkedHashMap<>(job.properties());
        properties
                .keySet()
                .removeIf(name -> Stream.of(Fields.CDF_SQL, Fields.CDF_CODE, Fields.CDF_SETTINGS)
                        .anyMatch(field -> field.owns(name)));
        properties.put(Fields.SPARK_CLASS.property(), MAIN_CLASS);
        properties.put(
                Fields.SPARK_ARGUMENTS.property(),
                app.yamlName() + " " + CommandWords.quote(String.join(",", app.arguments())));
        properties.put(Fields.SPARK_FILES.property(), top + "/" + app.yamlName() + "," + top + "/env.properties");
        properties.put(
                Fields.SPARK_JARS.property(),
                Stream.concat(job.items(Fields.SPARK_JARS).stream(), Stream.of(top + "/sql.jar"))
                        .collect(joining(",")));
        // The YAML and env.properties are read from the driver's working folder, which only cluster mode fills.
        properties.putIfAbsent(Fields.SPARK_MASTER.property(), "yarn");
        properties.putIfAbsent(Fields.SPARK_DEPLOY_MODE.property(), "cluster");
        Optional.ofNullable(job.table(Fields.CDF_SETTINGS).get("sql_casesensitive"))
                .ifPresent(sensitive ->
                        properties.putIfAbsent(Fields.SPARK_CONF.property() + "spark.sql.caseSensitive", sensitive));
        return job.with()
                .type(CoreTypes.SPARK)
                .properties(properties)
                .files(Stream.concat(job.files().stream(), Stream.of(top)).toList())
                .build();
    }
}
