package org.gridloom.exporters.spark.sql;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** The local files, of which SQL may change only those in one folder. An INSERT must not overwrite a user's sample. */
public final class ConfinedFileSystem extends LocalFileSystem {
    /** The system property that names that folder. */
    public static final String WRITABLE = "gridloom.writable";

    public ConfinedFileSystem() {
        super(new Disk());
    }

    @Override
    public void initialize(URI name, Configuration settings) throws IOException {
        if (name.getScheme() != null && !name.getScheme().equals(getScheme())) {
            throw new IOException("a preview reaches only local files, not " + name);
        }
        super.initialize(name, settings);
    }

    private static final class Disk extends RawLocalFileSystem {
        @Override
        protected OutputStream createOutputStreamWithMode(Path file, boolean append, FsPermission permission)
                throws IOException {
            return super.createOutputStreamWithMode(writable(file), append, permission);
        }

        /** Hive makes the folder of each table that is declared, which is no reason to refuse the declaration. */
        @Override
        public boolean mkdirs(Path folder, FsPermission permission) throws IOException {
            return !isWritable(folder) || super.mkdirs(folder, permission);
        }

        @Override
        public boolean mkdirs(Path folder) throws IOException {
            return !isWritable(folder) || super.mkdirs(folder);
        }

        @Override
        public boolean rename(Path from, Path to) throws IOException {
            return super.rename(writable(from), writable(to));
        }

        @Override
        public boolean delete(Path path, boolean recursive) throws IOException {
            return exists(path) && super.delete(writable(path), recursive);
        }

        @Override
        public void setPermission(Path path, FsPermission permission) throws IOException {
            super.setPermission(writable(path), permission);
        }

        private Path writable(Path path) throws IOException {
            if (!isWritable(path)) {
                throw new IOException("a preview writes only in its temporary folder, not to " + pathToFile(path));
            }
            return path;
        }

        private boolean isWritable(Path path) throws IOException {
            return pathToFile(path).getCanonicalFile().toPath().startsWith(System.getProperty(WRITABLE));
        }
    }
}
