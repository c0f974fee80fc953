package org.gridloom.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Writes the licence of each jar in a folder, and then the notices that the jars carry, each wording once. */
public final class Notices {
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(?!.*\\.class$)(.*(licen[cs]e|notice|copying).*|about\\.html)");

    private Notices() {}

    /** Takes the folder, the list that {@code licences.ftl} made of its libraries, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[2]), of(Path.of(arguments[0]), Files.readAllLines(Path.of(arguments[1]))));
    }

    static String of(Path folder, List<String> libraries) throws IOException {
        StringBuilder text = new StringBuilder("Libraries and their licences\n\n");
        Map<String, List<String>> carriers = new LinkedHashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path jar : files.filter(Notices::isForeignJar).sorted().toList()) {
                String name = jar.getFileName().toString();
                text.append(name)
                        .append("\n    ")
                        .append(licence(name, libraries))
                        .append('\n');
                gather(jar, carriers);
            }
        }
        text.append("\nThe notices that they carry\n\n");
        carriers.forEach((wording, places) -> {
            places.forEach(place -> text.append("==> ").append(place).append('\n'));
            text.append('\n').append(wording).append("\n\n");
        });
        return text.toString();
    }

    private static boolean isForeignJar(Path file) {
        return file.getFileName().toString().matches("(?!gridloom-).*\\.jar");
    }

    /** A classifier may follow the version in a jar's name. */
    private static String licence(String jar, List<String> libraries) {
        return libraries.stream()
                .map(line -> line.split("\t", 2))
                .filter(library -> jar.equals(library[0] + ".jar") || jar.startsWith(library[0] + "-"))
                .map(library -> library[1])
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("Maven listed no licence for " + jar));
    }

    private static void gather(Path jar, Map<String, List<String>> carriers) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && NOTICE.matcher(entry.getName()).matches()) {
                    carriers.computeIfAbsent(
                                    new String(zip.getInputStream(entry).readAllBytes(), UTF_8).strip(),
                                    wording -> new ArrayList<>())
                            .add(jar.getFileName() + ": " + entry.getName());
                }
            }
        }
    }
}
