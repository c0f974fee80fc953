package org.gridloom.packaging;

import java.nio.file.Path;
import org.gridloom.exporters.api.Progress;
import org.gridloom.exporters.spark.LocalSpark;

/** Fetches the local Spark as its first use would, and prints its home. */
public final class SparkAddOn {
    private SparkAddOn() {}

    /** Takes the folder to fetch it into. */
    public static void main(String[] arguments) {
        System.out.println(new LocalSpark(Path.of(arguments[0])).home(Progress.UNHEARD));
    }
}
