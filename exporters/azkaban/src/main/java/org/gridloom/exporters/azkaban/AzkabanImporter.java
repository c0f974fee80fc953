package org.gridloom.exporters.azkaban;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.gridloom.exporters.api.Importer;
import org.gridloom.exporters.api.KeyLines;
import org.gridloom.exporters.api.PropertiesFile;
import org.gridloom.exporters.api.Source;
import org.gridloom.model.catalogue.Catalogue;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.ByName;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.Project;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.design.Words;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.PropertyFiles;
import org.pcollections.TreePMap;

/**
 * Reads {@code .job} and {@code .properties} files. Jobs that are joined by dependencies become one workflow. Where a
 * folder holds several projects that repeat names, a name means the nearest job that has it.
 */
public final class AzkabanImporter implements Importer {
    static final String JOB = ".job";

    @Override
    public boolean recognises(Source source) {
        return source.files().keySet().stream().anyMatch(path -> isDefinition(path, JOB));
    }

    @Override
    public Project read(Source source, Problems report) {
        List<PropertyFile> propertyFiles = new ArrayList<>();
        List<PropertiesFile> jobFiles = new ArrayList<>();
        SortedMap<String, FileContent> others = new TreeMap<>();
        source.files().forEach((path, content) -> {
            if (isDefinition(path, JOB)) {
                if (nameOf(path).isBlank()) {
                    throw new Failure(
                            source.locate(path, 0),
                            "a job is named after its file, and this one has no name; rename it");
                }
                jobFiles.add(PropertiesFile.read(source, path));
            } else if (isDefinition(path, ".properties")) {
                PropertiesFile file = PropertiesFile.read(source, path);
                new KeyLines(source, path).warnOfRepeats(report);
                propertyFiles.add(PropertyFile.of(path, PropertyGroups.NONE.withPlain(file.properties()))
                        .withNote(file.comments()));
            } else {
                others.put(path, content);
            }
            if (jobFiles.size() > Limits.STEPS) {
                throw new Failure(source.locate("", 0), "there are more than " + Limits.STEPS + " jobs");
            }
        });
        PropertyFiles inherited = new PropertyFiles(propertyFiles.stream()
                .map(file ->
                        new PropertyFiles.Entry(file.name(), file.properties().plain(), ""))
                .toList());
        JobGraphImport jobs = new JobGraphImport(
                source,
                jobFiles.stream()
                        .map(file -> job(
                                file,
                                inherited.in(RelativePath.parent(file.path())),
                                new KeyLines(source, file.path()),
                                report))
                        .toList());
        return Project.named(source.name())
                .withWorkflows(jobs.workflows(report))
                .withPropertyFiles(ByName.of(propertyFiles))
                .withFiles(TreePMap.fromSortedMap(others));
    }

    static boolean isDefinition(String path, String suffix) {
        return path.endsWith(suffix) && !RelativePath.fileName(path).startsWith(".");
    }

    private static JobGraphImport.JobFile job(
            PropertiesFile file, Map<String, String> inherited, KeyLines keys, Problems report) {
        UnaryOperator<String> value = key -> file.properties().getOrDefault(key, inherited.getOrDefault(key, ""));
        keys.warnOfRepeats(report);
        Optional<JobType> meant = Catalogue.BUILT_IN.types().stream()
                .filter(type -> !type.schedulerType().isEmpty()
                        && type.schedulerType()
                                .equalsIgnoreCase(value.apply("type").strip()))
                .findFirst();
        meant.map(JobType::schedulerType)
                .filter(type -> !type.equals(value.apply("type")))
                .ifPresent(type -> keys.warnOfType(value.apply("type"), type, report));
        Stream<String> required = meant.stream()
                .flatMap(type -> type.fields().stream())
                .filter(Field::required)
                .map(Field::property);
        keys.warnOfLikenessTo(
                Stream.concat(Stream.of("type", "dependencies"), required)
                        .filter(key -> !file.properties().containsKey(key) && !inherited.containsKey(key))
                        .toList(),
                report);

        return new JobGraphImport.JobFile(
                nameOf(file.path()), file, value.apply("type"), Words.list(value.apply("dependencies")));
    }

    private static String nameOf(String path) {
        return RelativePath.fileName(path.substring(0, path.length() - JOB.length()));
    }
}
