package org.gridloom.model.edit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.FieldValue;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Job;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.text.CommandWords;

/** The job that runs a script or a jar. */
public final class JobsForFiles {
    private JobsForFiles() {}

    /** Where the file belongs in a project. */
    public static String pathOf(String fileName) {
        return (fileName.endsWith(".jar") ? "lib/" : "scripts/") + fileName;
    }

    public static Job of(String path, FileContent content) {
        String text = path.endsWith(".jar") ? "" : Search.textOf(path, content).orElse("");
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "hql", "sql", "q", "hive" -> job(CoreTypes.HIVE, "script", path);
            case "pig" -> job(CoreTypes.PIG, "script", path);
            case "py" ->
                text.contains("pyspark") ? job(CoreTypes.SPARK, "application", path) : command("python3 ", path, text);
            case "sh", "bash" -> command("bash ", path, text);
            case "jar" -> ofJar(path, content);
            default -> {
                if (!text.startsWith("#!")) {
                    throw new Failure("No job runs " + RelativePath.fileName(path)
                            + "; drop a shell, Python, Hive or Pig script, or a jar.");
                }
                yield command(
                        text.lines().findFirst().orElseThrow().substring(2).strip() + " ", path, text);
            }
        };
    }

    private static Job command(String interpreter, String path, String text) {
        return Job.ofType((Pattern.compile("\\b(hadoop|hdfs|hive|yarn) ")
                                        .matcher(text)
                                        .find()
                                ? CoreTypes.HADOOP_SHELL
                                : CoreTypes.COMMAND)
                        .key())
                .withField(
                        Fields.COMMAND_LINES.key(),
                        new FieldValue.Items(List.of(interpreter + CommandWords.quote(path))));
    }

    /** What its main class refers to tells its kind; without one, what any class does. */
    private static Job ofJar(String path, FileContent content) {
        try (ZipInputStream jar = new ZipInputStream(content.open())) {
            String main = "";
            Map<String, JobType> kinds = new HashMap<>();
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                if (entry.getName().equals(JarFile.MANIFEST_NAME)) {
                    main = Objects.requireNonNullElse(
                            new java.util.jar.Manifest(jar).getMainAttributes().getValue("Main-Class"), "");
                } else if (entry.getName().endsWith(".class")) {
                    String code = new String(jar.readNBytes(Limits.VALUE_CHARACTERS), StandardCharsets.ISO_8859_1);
                    // Scala keeps an object's code in a class that ends in $.
                    kinds.merge(
                            entry.getName().replaceFirst("\\$?\\.class$", "").replace('/', '.'),
                            code.contains("org/apache/spark/")
                                    ? CoreTypes.SPARK
                                    : code.contains("org/apache/hadoop/")
                                            ? CoreTypes.HADOOP_JAVA
                                            : CoreTypes.JAVA_PROCESS,
                            JobsForFiles::moreSpecific);
                }
            }
            JobType type = kinds.getOrDefault(
                    main, kinds.values().stream().reduce(CoreTypes.JAVA_PROCESS, JobsForFiles::moreSpecific));
            return job(type, type.equals(CoreTypes.SPARK) ? "application" : "classpath", path)
                    .withField("class", new FieldValue.Text(main));
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + path, unreadable);
        }
    }

    private static JobType moreSpecific(JobType one, JobType other) {
        return one.equals(CoreTypes.SPARK) || other.equals(CoreTypes.JAVA_PROCESS) ? one : other;
    }

    private static Job job(JobType type, String field, String value) {
        return Job.ofType(type.key()).withField(field, new FieldValue.Text(value));
    }
}
