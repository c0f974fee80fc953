package org.gridloom.model.resolve;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.text.CommandWords;
import org.pcollections.PSortedMap;

/** Finds the project files that a job needs in its working folder. */
final class JobFiles {
    private static final Pattern ELSEWHERE = Pattern.compile("^/|^\\w+:|\\$\\{");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s=,;:<>|()]+");
    private static final Pattern SCRIPT = Pattern.compile("[\\w./-]+\\.(?:sh|py|jar)");

    private final PSortedMap<String, FileContent> files;
    private final String folder;
    private final Address address;
    private final Problems problems;
    private final Set<String> needed = new LinkedHashSet<>();

    JobFiles(PSortedMap<String, FileContent> files, String folder, Address address, Problems problems) {
        this.files = files;
        this.folder = folder;
        this.address = address;
        this.problems = problems;
    }

    /**
     * Files and folders, relative to the job's folder. A file in a subfolder brings the whole subfolder,
     * since scripts call their neighbours.
     */
    List<String> neededBy(ResolvedJob job) {
        job.files().forEach(file -> require(file, address.at("files")));
        for (Field field : job.type().fields()) {
            if (job.text(field).isEmpty()) {
                continue;
            }
            switch (field.kind()) {
                case FILE -> require(job.text(field), address.at("with", field.key()));
                case PATHS ->
                    job.items(field)
                            .forEach(path ->
                                    require(path.replaceFirst("#[^#}]*$", ""), address.at("with", field.key())));
                case FILES ->
                    job.items(field).stream()
                            .flatMap(entry -> field.equals(Fields.CLASSPATH)
                                    ? Stream.of(entry.split(":(?!/[/])", -1))
                                    : Stream.of(entry))
                            .filter(file -> !file.matches("\\.?/?\\*?"))
                            .forEach(file -> require(file, address.at("with", field.key())));
                case COMMANDS, ARGUMENTS -> job.items(field).forEach(line -> findInCommand(line, field));
                default -> {}
            }
        }
        if (job.type().family() == JobType.Family.JAVA
                && job.type().takesJvmProperties()
                && job.text(Fields.CLASSPATH).matches("(?s)|(.*[:,] *)?(\\./)?\\*([:,].*)?")) {
            // With * or no class path at all, Azkaban takes the jars beside the job.
            files.keySet().stream()
                    .filter(file ->
                            file.endsWith(".jar") && RelativePath.parent(file).equals(folder))
                    .map(RelativePath::fileName)
                    .forEach(needed::add);
        }
        return List.copyOf(needed);
    }

    private void findInCommand(String line, Field field) {
        if (files.isEmpty() && field.kind() != Field.Kind.COMMANDS) {
            return;
        }
        List<String> words = CommandWords.split(line);
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            if (field.kind() == Field.Kind.COMMANDS
                    && index <= 1
                    && SCRIPT.matcher(word).matches()) {
                require(word, address.at("with", field.key()));
            } else {
                // Also finds the file in --config=conf/a.ini and in sh -c 'cat data/a.csv | wc'.
                Stream.concat(Stream.of(word), Stream.of(SEPARATORS.split(word, -1)))
                        .forEach(this::take);
            }
        }
    }

    private void require(String path, Address field) {
        if (!take(path) && !ELSEWHERE.matcher(path).find()) {
            problems.warning(
                    field,
                    "'" + path + "' is not among the project's files",
                    "add it, unless it reaches the cluster another way");
        }
    }

    private boolean take(String written) {
        if (files.isEmpty()) {
            return false;
        }
        String path = written.startsWith("./") ? written.substring(2) : written;
        int star = path.indexOf('*');
        String full =
                RelativePath.join(folder, star >= 0 ? path.substring(0, star) : path.endsWith("/") ? path : path + "/");
        String first = files.ceilingKey(full);
        boolean found = !path.isEmpty()
                && star != 0
                && (files.containsKey(RelativePath.join(folder, path))
                        || (first != null && first.startsWith(full) && (star < 0 || path.lastIndexOf('/', star) > 0)));
        if (found) {
            needed.add(path.split("/", 2)[0]);
        }
        return found;
    }
}
