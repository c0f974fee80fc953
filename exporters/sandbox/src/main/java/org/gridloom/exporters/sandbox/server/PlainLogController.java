package org.gridloom.exporters.sandbox.server;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.yarn.logaggregation.AggregatedLogFormat.LogKey;
import org.apache.hadoop.yarn.logaggregation.AggregatedLogFormat.LogValue;
import org.apache.hadoop.yarn.logaggregation.filecontroller.tfile.LogAggregationTFileController;

/**
 * Gathers logs without checking who owns each file. With Kerberos, YARN insists on that check, which needs Hadoop's
 * native library; here all files have one owner.
 */
public final class PlainLogController extends LogAggregationTFileController {
    /** YARN finds it by its name. */
    public PlainLogController() {}

    @Override
    public void write(LogKey key, LogValue logs) throws IOException {
        Set<File> files = logs.getPendingLogFilesToUploadForThisContainer();
        super.write(key, new LogValue(List.of(), null, logs.getUser()) {
            @Override
            public Set<File> getPendingLogFilesToUploadForThisContainer() {
                return files;
            }

            @Override
            public FileInputStream secureOpenFile(File file) throws IOException {
                return new FileInputStream(file);
            }
        });
        try {
            // YARN discards the upload unless the original says that it had files.
            FieldUtils.writeField(logs, "uploadedFiles", files, true);
        } catch (IllegalAccessException impossible) {
            throw new IOException(impossible);
        }
    }
}
