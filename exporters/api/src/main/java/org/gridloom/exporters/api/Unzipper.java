package org.gridloom.exporters.api;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Location;
import org.gridloom.model.store.FolderListing;
import org.gridloom.model.store.ZipEntries;

/** Unpacks someone else's zip. Every name and size is checked before the first file is written. */
record Unzipper(Path path) {
    /** Returns the folder that wraps everything, with its slash; empty if there is none. */
    String unpackInto(Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(path.toFile())) {
            Map<String, ZipEntry> entries = entries(zip);
            for (Map.Entry<String, ZipEntry> entry : entries.entrySet()) {
                Path target = folder.resolve(entry.getKey());
                Files.createDirectories(target.getParent());
                try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
                    ZipEntries.copy(zip, entry.getValue(), out);
                }
            }
            Set<String> tops = entries.keySet().stream()
                    .map(file -> file.substring(0, file.indexOf('/') + 1))
                    .collect(toSet());
            return tops.size() == 1 ? tops.iterator().next() : "";
        } catch (ZipException | IllegalArgumentException unreadable) {
            throw new Failure(
                    "cannot read the zip " + path + ": " + unreadable.getMessage()
                            + "; if it has a password, or names that are not UTF-8, unpack it and import the folder",
                    unreadable);
        }
    }

    private Map<String, ZipEntry> entries(ZipFile zip) {
        refuseIf(zip.size() > Limits.IMPORT_ENTRIES, "it has more than " + Limits.IMPORT_ENTRIES + " entries");
        Map<String, ZipEntry> entries = new LinkedHashMap<>();
        Set<String> folders = new HashSet<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            // Some Windows tools write backslashes.
            String file = entry.getName().replace('\\', '/').replaceFirst("^(?:\\./)++", "");
            if (file.isEmpty() || file.endsWith("/")) {
                continue;
            }
            refuseIf(!RelativePath.isSafe(file), "the entry '" + entry.getName() + "' leads out of the zip");
            if (!FolderListing.isLitter(file)) {
                refuseIf(entries.put(file, entry) != null, "it holds '" + file + "' twice");
                refuseIf(
                        file.chars().filter(next -> next == '/').count() > Limits.NESTING,
                        "folders nest more than " + Limits.NESTING + " deep");
                String parent = RelativePath.parent(file);
                while (folders.add(parent)) {
                    parent = RelativePath.parent(parent);
                }
                refuseIf(
                        folders.size() > Limits.IMPORT_ENTRIES,
                        "it has more than " + Limits.IMPORT_ENTRIES + " folders");
            }
        }
        entries.keySet().forEach(file -> refuseIf(folders.contains(file), "it holds '" + file + "' twice"));
        refuseIf(
                entries.values().stream().mapToDouble(ZipEntry::getSize).sum() > Limits.IMPORT_BYTES,
                "it unpacks to more than " + (Limits.IMPORT_BYTES >> 30) + " GB");
        return entries;
    }

    private void refuseIf(boolean refused, String cause) {
        if (refused) {
            throw new Failure(Location.of(path), cause);
        }
    }
}
