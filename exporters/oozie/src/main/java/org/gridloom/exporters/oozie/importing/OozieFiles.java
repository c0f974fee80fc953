package org.gridloom.exporters.oozie.importing;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.gridloom.exporters.api.PropertiesFile;
import org.gridloom.exporters.api.Source;
import org.gridloom.exporters.oozie.el.Applications;
import org.gridloom.exporters.oozie.xml.Xml;
import org.gridloom.exporters.oozie.xml.XmlReader;
import org.gridloom.model.design.Ordered;
import org.gridloom.model.design.PropertyFile;
import org.gridloom.model.design.PropertyGroups;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.store.TextFiles;

/** The files of a source, sorted into Oozie's XML, the properties that start it, and all else. */
final class OozieFiles {
    private static final Pattern OOZIE_ROOT =
            Pattern.compile("<(?:\\w+:)?(?:workflow-app|coordinator-app|bundle-app|datasets)[\\s>]");

    private final Source source;
    private final Map<String, Xml> documents = new TreeMap<>();
    private final Map<String, PropertyFile> startFiles = new TreeMap<>();
    private final Map<String, String> guesses = new HashMap<>();
    private final List<Failure> unreadable = new ArrayList<>();

    OozieFiles(Source source) {
        this.source = source;
        source.files().keySet().stream()
                .filter(path ->
                        isOozieXml(source, path) || RelativePath.fileName(path).endsWith(Applications.DEFAULTS_FILE))
                .forEach(this::readXml);
        Set<String> folders =
                documents.keySet().stream().map(RelativePath::parent).collect(toSet());
        Map<String, Set<String>> values = new HashMap<>();
        for (String path : source.files().keySet().stream()
                .filter(file -> file.endsWith(".properties"))
                .toList()) {
            try {
                Map<String, String> properties =
                        PropertiesFile.read(source, path).properties();
                properties.forEach((name, value) ->
                        values.computeIfAbsent(name, none -> new HashSet<>()).add(value));
                if (Applications.Kind.startedBy(properties).isPresent()
                        || (RelativePath.fileName(path).equals("job.properties")
                                && folders.contains(RelativePath.parent(path))
                                && !properties.isEmpty())) {
                    startFiles.put(path, startFile(path, properties));
                }
            } catch (Failure notProperties) {
                unreadable.addAll(
                        RelativePath.fileName(path).equals("job.properties") ? List.of(notProperties) : List.of());
            }
        }
        values.forEach((name, all) ->
                guesses.putAll(all.size() == 1 ? Map.of(name, all.iterator().next()) : Map.of()));
    }

    /** It looks at the text alone, so that a broken file counts too. */
    static boolean isOozieXml(Source source, String path) {
        if (!path.toLowerCase(Locale.ROOT).endsWith(".xml")) {
            return false;
        }
        try (InputStream in = source.files().get(path).open()) {
            return OOZIE_ROOT
                    .matcher(new String(in.readNBytes(64 << 10), StandardCharsets.ISO_8859_1).replace("\0", ""))
                    .find();
        } catch (IOException failed) {
            throw Failure.of("cannot read " + source.locate(path, 0).file(), failed);
        }
    }

    Source source() {
        return source;
    }

    /** Workflows, coordinators, bundles, dataset files and default settings, by path. */
    Map<String, Xml> documents() {
        return Collections.unmodifiableMap(documents);
    }

    Map<String, PropertyFile> startFiles() {
        return Collections.unmodifiableMap(startFiles);
    }

    byte[] bytes(String path) {
        return TextFiles.bytes(source.locate(path, 0).file(), source.files().get(path));
    }

    List<Failure> unreadable() {
        return List.copyOf(unreadable);
    }

    Applications flow() {
        return new Applications(
                documents,
                Ordered.mapValues(startFiles, file -> file.properties().plain()),
                guesses);
    }

    private void readXml(String path) {
        try {
            Xml root = XmlReader.document(bytes(path));
            boolean isForeign = root.name().equals("datasets")
                    && root.all("dataset", "uri-template").isEmpty();
            if (!isForeign && (Applications.Kind.of(root).isPresent() || path.endsWith(Applications.DEFAULTS_FILE))) {
                documents.put(path, root);
            }
        } catch (XmlReader.Malformed malformed) {
            unreadable.add(new Failure(
                    source.locate(path, malformed.line()), "the XML is not well formed: " + malformed.getMessage()));
        }
    }

    private PropertyFile startFile(String path, Map<String, String> properties) {
        Map<String, String> comments = new LinkedHashMap<>(PropertiesFile.commentsByKey(source, path));
        Map<String, String> ordered = new LinkedHashMap<>();
        comments.keySet().stream()
                .filter(properties::containsKey)
                .forEach(name -> ordered.put(name, properties.get(name)));
        ordered.putAll(properties);
        comments.values().removeIf(String::isBlank);
        return PropertyFile.of(path, PropertyGroups.NONE.withPlain(ordered))
                .withStartsOozie(true)
                .withComments(comments);
    }
}
