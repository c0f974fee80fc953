package org.gridloom.exporters.cdf;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gridloom.exporters.api.FileTree;
import org.gridloom.exporters.api.Target;
import org.gridloom.exporters.api.Zips;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.ViewUse;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;
import org.gridloom.model.resolve.ResolvedWorkflow;
import org.gridloom.model.resolve.Work;
import org.gridloom.model.text.CommandWords;

/** Lets a scheduler run CDF apps: each becomes a Spark job, with its YAML and SQL among the project's files. */
public record CdfOnSpark(Target scheduler) implements Target {
    private static final String MAIN_CLASS = "com.datafibers.cdf.Main";
    private static final String SQL_JAR = "sql.jar";

    @Override
    public FileTree export(ResolvedProject design, Problems report) {
        return scheduler.export(convert(design, report), report);
    }

    /** Reports what is wrong with the apps' keys and SQL, whatever runs them. */
    public static void checkApps(ResolvedProject design, Problems report) {
        design.workflows()
                .values()
                .forEach(workflow -> workflow.steps()
                        .forEach(step -> CdfJob.of(design, step, report).ifPresent(CdfApp::new)));
    }

    public static ResolvedProject convert(ResolvedProject design, Problems report) {
        FileTree generated = new FileTree(report);
        FileFinder projectFiles = new FileFinder(design.files().keySet());
        Map<String, ResolvedWorkflow> workflows = Ordered.mapValues(
                design.workflows(), workflow -> convert(design, workflow, projectFiles, generated, report));
        generated.files().keySet().stream()
                .filter(design.files()::containsKey)
                .forEach(path -> report.error(
                        Address.PROJECT,
                        "the project's file " + path + " is also generated for a CDF app",
                        "rename the file"));
        return design.withWorkflows(workflows).withFiles(design.files().plusAll(generated.files()));
    }

    private static ResolvedWorkflow convert(
            ResolvedProject design,
            ResolvedWorkflow workflow,
            FileFinder projectFiles,
            FileTree generated,
            Problems report) {
        List<ResolvedStep> steps = new ArrayList<>();
        Map<Work, String> unwritten = new HashMap<>();
        for (ResolvedStep step : workflow.steps()) {
            Optional<CdfApp> app = CdfJob.of(design, step, report).map(CdfApp::new);
            if (app.isPresent()) {
                app.get().outputs().stream()
                        .filter(output -> !output.isEnabled())
                        .forEach(output ->
                                unwritten.put(new Work.MarkDone(output.view().flags(output.use())), step.name()));
                steps.add(step.with()
                        .work(asSpark(workflow, app.get(), projectFiles, generated))
                        .reads(enabled(app.get().sources()))
                        .writes(enabled(app.get().outputs()))
                        .build());
            } else {
                // A disabled output must not be marked as done.
                boolean flagsNothing = step.work() instanceof Work.MarkDone
                        && step.sources().stream().allMatch(writer -> writer.equals(unwritten.get(step.work())));
                steps.add(flagsNothing ? step.withWork(ResolvedJob.NOTHING) : step);
            }
        }
        return workflow.withSteps(List.copyOf(steps));
    }

    private static List<ViewUse> enabled(List<Entries.Entry> entries) {
        return entries.stream()
                .filter(Entries.Entry::isEnabled)
                .map(Entries.Entry::use)
                .toList();
    }

    private static ResolvedJob asSpark(
            ResolvedWorkflow workflow, CdfApp app, FileFinder projectFiles, FileTree generated) {
        ResolvedJob job = app.job().job();
        ResolvedStep step = app.job().step();
        check(workflow, app);
        String top = "cdf-" + workflow.id().replaceAll("[^\\w-]", "-") + "-"
                + app.job().code();
        SharedFiles shared = new SharedFiles(List.of(app.job()), projectFiles);
        Map<String, FileContent> files = new LinkedHashMap<>();
        files.put(app.yamlName(), FileContent.of(app.yaml()));
        files.put(SharedFiles.ENVIRONMENT, shared.environment());
        if (shared.hasResources()) {
            files.put(SharedFiles.RESOURCES, shared.resources());
        }

        Map<String, String> properties = new LinkedHashMap<>(job.properties());
        properties.keySet().removeIf(name -> name.startsWith("cdf."));
        properties.put(Fields.SPARK_CLASS.property(), MAIN_CLASS);
        properties.put(
                Fields.SPARK_ARGUMENTS.property(),
                app.yamlName() + " " + CommandWords.quote(String.join(",", app.arguments())));
        properties.put(
                Fields.SPARK_FILES.property(),
                files.keySet().stream().map(name -> top + "/" + name).collect(joining(",")));
        properties.put(
                Fields.SPARK_JARS.property(),
                Stream.concat(job.items(Fields.SPARK_JARS).stream(), Stream.of(top + "/" + SQL_JAR))
                        .collect(joining(",")));
        // The YAML and env.properties are read from the driver's working folder, which only cluster mode fills.
        properties.putIfAbsent(Fields.SPARK_MASTER.property(), "yarn");
        properties.putIfAbsent(Fields.SPARK_DEPLOY_MODE.property(), "cluster");
        Fields.SPARK_CONF.write(new FieldValue.Table(app.sparkSettings()), properties);
        Optional.ofNullable(job.table(Fields.CDF_ENVIRONMENT).get("DE_YARN_QUEUE"))
                .filter(queue -> job.text(Fields.SPARK_QUEUE).isEmpty())
                .ifPresent(queue -> properties.put(Fields.SPARK_QUEUE.property(), queue));

        // CDF loads SQL from the class path alone.
        files.put(SQL_JAR, Zips.inMemory(new TreeMap<>(app.sql().files())));
        files.forEach((name, content) ->
                generated.add(RelativePath.join(step.folder(), top + "/" + name), content, step.address()));
        return job.with()
                .type(CoreTypes.SPARK)
                .properties(properties)
                .files(Stream.concat(job.files().stream(), Stream.of(top)).toList())
                .build();
    }

    private static void check(ResolvedWorkflow workflow, CdfApp app) {
        CdfJob job = app.job();
        if (job.job().text(Fields.CDF_JAR).isEmpty()) {
            job.report()
                    .error(
                            job.address(Fields.CDF_JAR),
                            "a scheduler needs CDF's jar to run this app",
                            "fill in field 'jar'");
        }
        for (int position = 1; position < app.arguments().size(); position++) {
            String name = "para_" + position;
            if (app.arguments().get(position).equals(Variables.nameOf(position))
                    && !workflow.parameters().containsKey(name)
                    && !workflow.requiredParameters().contains(name)) {
                job.report()
                        .warning(
                                job.step().address(),
                                "the scheduler must pass ${" + name + "} to CDF",
                                "make it a parameter of the workflow");
            }
        }
    }
}
