package org.gridloom.model.catalogue;

import java.util.List;

/** The jobs of a Kite application. They find their data through the views that they are linked to. */
public final class KiteTypes {
    public static final Field CLASS = Field.required("class", "Job class", Field.Kind.TEXT, "kite-job.class", "");
    public static final Field JAR =
            Field.required("jar", "Jar", Field.Kind.FILE, "kite-job.jar", "The one that holds the class.");
    public static final Field NAMES = Field.optional(
            "names",
            "Names of views",
            Field.Kind.TABLE,
            "kite-job.name.",
            "For a view, the name in the job's @DataIn or @DataOut, if that differs.");
    public static final Field LIBRARIES = Field.optional(
            "libraries",
            "Libraries",
            Field.Kind.FILES,
            "kite-job.libraries",
            "More jars, Kite's own among them; lib/* takes a whole folder.");

    public static final JobType SCHEDULED = type(
            "kite-job",
            "Kite job",
            JobType.Family.JAVA,
            "wind",
            "A scheduled job of a Kite application, plain or with Crunch.");
    public static final JobType SPARK = type(
            "kite-spark",
            "Kite Spark job",
            JobType.Family.SPARK,
            "wind",
            "A scheduled Spark job of a Kite application.");
    public static final JobType STREAMING = type(
            "kite-streaming",
            "Kite streaming job",
            JobType.Family.SPARK,
            "activity",
            "A Spark Streaming job of a Kite application, which reads Kafka topics.");

    public static final List<JobType> ALL = List.of(SCHEDULED, SPARK, STREAMING);

    private KiteTypes() {}

    private static JobType type(String key, String label, JobType.Family family, String icon, String help) {
        return new JobType(
                key, label, "", family, JobType.Platform.HADOOP, icon, help, List.of(CLASS, JAR, NAMES, LIBRARIES));
    }
}
