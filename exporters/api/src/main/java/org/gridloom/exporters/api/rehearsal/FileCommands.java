package org.gridloom.exporters.api.rehearsal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gridloom.model.design.RelativePath;

/** What a command line does, as far as its words tell. What a script does is not looked into. */
public final class FileCommands {
    private FileCommands() {}

    /** The line itself and, for {@code hadoop fs} and {@code hdfs dfs}, the paths that it touches. */
    public static List<Fact> of(List<String> words) {
        List<Fact> facts = new ArrayList<>(List.of(Fact.Kind.RUNS.of(Fact.line(words))));
        if (words.size() < 4
                || !(RelativePath.fileName(words.get(0)) + " " + words.get(1)).matches("hadoop d?fs|hdfs dfs")) {
            return facts;
        }
        int verb = 2;
        while (verb < words.size() - 1 && words.get(verb).matches("-D.*|-conf|-fs")) {
            verb += words.get(verb).matches("-D.+") ? 1 : 2;
        }
        List<String> paths = words.stream()
                .skip(verb + 1L)
                .filter(word -> !word.startsWith("-"))
                .toList();
        for (int index = 0; index < paths.size(); index++) {
            String path = paths.get(index);
            kind(words.get(verb), index == paths.size() - 1, paths.size() == 1)
                    .ifPresent(kind -> facts.add(kind.of(path)));
        }
        return facts;
    }

    private static Optional<Fact.Kind> kind(String verb, boolean isLast, boolean isOnly) {
        return Optional.ofNullable(
                switch (verb) {
                    case "-rm", "-rmr", "-rmdir" -> Fact.Kind.DELETES;
                    case "-mkdir", "-touchz", "-touch" -> Fact.Kind.WRITES;
                    case "-cat", "-text" -> Fact.Kind.READS;
                    case "-cp" -> isLast ? Fact.Kind.WRITES : Fact.Kind.READS;
                    case "-mv" -> isLast ? Fact.Kind.WRITES : Fact.Kind.DELETES;
                    case "-put", "-copyFromLocal", "-moveFromLocal", "-appendToFile" ->
                        isLast && !isOnly ? Fact.Kind.WRITES : null;
                    case "-get", "-getmerge", "-copyToLocal" -> isLast && !isOnly ? null : Fact.Kind.READS;
                    default -> null;
                });
    }
}
