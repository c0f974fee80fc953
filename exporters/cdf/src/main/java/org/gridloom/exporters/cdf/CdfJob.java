package org.gridloom.exporters.cdf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.Fields;
import org.gridloom.model.design.FileContent;
import org.gridloom.model.design.Limits;
import org.gridloom.model.design.RelativePath;
import org.gridloom.model.problem.Address;
import org.gridloom.model.problem.Failure;
import org.gridloom.model.problem.Problems;
import org.gridloom.model.resolve.ResolvedJob;
import org.gridloom.model.resolve.ResolvedProject;
import org.gridloom.model.resolve.ResolvedStep;

/** A step that is a CDF app, in its design. */
record CdfJob(ResolvedProject design, ResolvedStep step, ResolvedJob job, Problems report) {
    /** The home of an app that was imported from the top of a folder. */
    static final String TOP = ".";

    static Optional<CdfJob> of(ResolvedProject design, ResolvedStep step, Problems report) {
        return step.work() instanceof ResolvedJob job && job.is(CoreTypes.CDF)
                ? Optional.of(new CdfJob(design, step, job, report))
                : Optional.empty();
    }

    /** The file as it stands, with any byte-order mark. */
    static String text(FileContent file) {
        String name = file instanceof FileContent.OnDisk own ? own.path().toString() : "a file of a CDF app";
        try (InputStream in = file.open()) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new Failure(name + " is larger than " + (Limits.FILE_BYTES >> 20) + " MB; split it");
            }
            return new String(bytes, UTF_8);
        } catch (IOException unreadable) {
            throw Failure.of("cannot read " + name, unreadable);
        }
    }

    String code() {
        return job.text(Fields.CDF_CODE).isEmpty() ? step.name() : job.text(Fields.CDF_CODE);
    }

    boolean isImported() {
        return !job.text(Fields.CDF_HOME).isEmpty();
    }

    /** The folder of an export that holds its {@code conf} and {@code sql}. */
    String home() {
        return job.text(Fields.CDF_HOME).equals(TOP) ? "" : job.text(Fields.CDF_HOME);
    }

    KeyChecks checks() {
        return new KeyChecks(report, isImported());
    }

    /** The project file that a field names. */
    Optional<FileContent> file(Field field) {
        return Optional.ofNullable(design.files()
                .get(RelativePath.join(step.folder(), job.text(field).replaceFirst("^\\./", ""))));
    }

    Address address(Field field) {
        return step.address().at("with", field.key());
    }
}
