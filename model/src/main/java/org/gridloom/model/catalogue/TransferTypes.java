package org.gridloom.model.catalogue;

import java.util.List;
import java.util.Map;
import org.gridloom.model.catalogue.Field.Rule;
import org.gridloom.model.catalogue.JobType.Family;
import org.gridloom.model.catalogue.JobType.Platform;
import org.gridloom.model.design.Words;

/** The job types that move data in and out of Hadoop. Each needs its plugin on the Azkaban server. */
public final class TransferTypes {
    private static final List<Field> TERADATA = List.of(
            needed("host", "td.hostname"),
            needed("user", "td.userid"),
            text("credential-name", "td.credentialName"),
            text("encrypted-credential", "td.encrypted.credential"),
            text("key-file", "td.crypto.key.path"),
            text("avro-schema-path", "avro.schema.path"),
            text("avro-schema", "avro.schema.inline"),
            text("hadoop-options", "hadoop.config"));

    public static final JobType HDFS_WAIT = hadoop(
            "hdfs-wait",
            "HDFS wait",
            "hadoopJava",
            "clock",
            "Waits for fresh data. Times read like 1D 2H 30M 10S.",
            needed("directory", "pathToDirectory")
                    .withImplied(Map.of("job.class", "com.linkedin.hadoop.jobs.HdfsWaitJob")),
            needed("freshness", "freshness"),
            needed("timeout", "timeout"),
            needed("fail-on-timeout", "forceJobToFail").withRule(Rule.TRUE_OR_FALSE),
            flag("exact-path", "exactPath"),
            text("sleep-time", "sleepInterval"));
    public static final JobType KAFKA_PUSH = hadoop(
            "kafka-push",
            "Kafka push",
            "KafkaPushJob",
            "send",
            "Pushes HDFS data to a Kafka topic.",
            needed("input-path", "input.path"),
            needed("topic", "topic"),
            text("name-node", "name.node"),
            text("batch-bytes", "batch.num.bytes"),
            flag("disable-schema-registration", "disable.schema.registration"),
            text("kafka-url", "kafka.url"),
            text("schema-registry-url", "schemaregistry.rest.url"),
            flag("disable-auditing", "disable.auditing"));
    public static final JobType VOLDEMORT = hadoop(
            "voldemort",
            "Voldemort",
            "VoldemortBuildandPush",
            "upload-cloud",
            "Builds a Voldemort store and pushes it.",
            needed("store-name", "push.store.name"),
            needed("cluster", "push.cluster"),
            needed("input-path", "build.input.path"),
            needed("output-path", "build.output.dir"),
            needed("owners", "push.store.owners"),
            needed("description", "push.store.description"),
            text("replication-factor", "build.replication.factor"),
            flag("compress-values", "build.compress.value"),
            flag("versioned-serializer", "avro.serializer.versioned"),
            flag("avro-data", "build.type.avro"),
            text("avro-key-field", "avro.key.field"),
            text("avro-value-field", "avro.value.field"),
            text("key-selection", "key.selection"),
            text("value-selection", "value.selection"),
            flag("build", "build"),
            flag("push", "push"),
            text("chunks", "num.chunks"),
            text("chunk-size", "build.chunk.size"),
            flag("keep-output", "build.output.keep"),
            text("temporary-folder", "build.temp.dir"),
            text("push-timeout-seconds", "push.http.timeout.seconds"),
            text("push-node", "push.node"),
            text("fetcher-protocol", "voldemort.fetcher.protocol"),
            text("fetcher-port", "voldemort.fetcher.port"));
    public static final JobType PINOT = hadoop(
            "pinot",
            "Pinot",
            "PinotBuildAndPushJob",
            "bar-chart-2",
            "Builds Pinot segments and pushes them.",
            needed("table", "segment.table.name"),
            needed("input-path", "path.to.input"),
            needed("push-location", "push.location"));
    public static final JobType TABLEAU = hadoop(
            "tableau",
            "Tableau",
            "tableau",
            "pie-chart",
            "Refreshes a Tableau workbook.",
            needed("workbook", "workbook.name"));
    public static final JobType GOBBLIN = plain(
            "gobblin",
            "Gobblin",
            "gobblin",
            "download-cloud",
            "Runs a Gobblin job, set up with properties.",
            List.of(text("work-folder", "gobblin.work_dir"), text("preset", "gobblin.config_preset")));
    public static final JobType TO_ESPRESSO = plain(
            "hdfs-to-espresso",
            "HDFS to Espresso",
            "hdfsToEspresso",
            "upload",
            "Loads HDFS data into Espresso.",
            List.of(
                    needed("qps", "espresso.qps").withRule(Rule.POSITIVE),
                    needed("source-path", "input.paths"),
                    needed("endpoint", "espresso.endpoint"),
                    needed("database", "espresso.database"),
                    needed("table", "espresso.table"),
                    needed("content-type", "espresso.content.type"),
                    needed("key", "espresso.key"),
                    text("subkeys", "espresso.subkeys"),
                    needed("operation", "espresso.operation"),
                    needed("error-path", "error.path")));
    public static final JobType TO_TERADATA = plain(
            "hdfs-to-teradata",
            "HDFS to Teradata",
            "hdfsToTeradata",
            "upload",
            "Loads HDFS files or a Hive table into Teradata.",
            CoreTypes.concat(
                    List.of(
                            needed("target-table", "target.td.tablename"),
                            text("source-path", "source.hdfs.path"),
                            text("hive-database", "source.hive.databasename"),
                            text("hive-table", "source.hive.tablename").withImplied(Map.of("tdch.jobtype", "hive"))),
                    TERADATA));
    public static final JobType FROM_TERADATA = plain(
            "teradata-to-hdfs",
            "Teradata to HDFS",
            "teradataToHdfs",
            "download",
            "Copies a Teradata table or query to HDFS.",
            CoreTypes.concat(
                    List.of(
                            needed("target-path", "target.hdfs.path"),
                            text("source-table", "source.td.tablename"),
                            text("source-query", "source.td.sourcequery")),
                    TERADATA));
    public static final JobType SQL = plain(
            "sql",
            "SQL",
            "sql",
            "database",
            "Runs the statements in properties jdbc.sql.1, jdbc.sql.2 and so on.",
            List.of(
                    needed("url", "jdbc.url"),
                    needed("user", "jdbc.userid"),
                    needed("encrypted-credential", "jdbc.encrypted.credential"),
                    needed("key-file", "jdbc.crypto.key.path"),
                    text("driver-class", "jdbc.driver.class")));

    public static final List<JobType> ALL = List.of(
            HDFS_WAIT, KAFKA_PUSH, VOLDEMORT, PINOT, TABLEAU, GOBBLIN, TO_ESPRESSO, TO_TERADATA, FROM_TERADATA, SQL);

    private TransferTypes() {}

    private static JobType hadoop(
            String key, String label, String schedulerType, String icon, String help, Field... fields) {
        return new JobType(
                key,
                label,
                schedulerType,
                Family.TRANSFER,
                Platform.HADOOP,
                icon,
                help,
                CoreTypes.concat(List.of(fields), CoreTypes.HADOOP));
    }

    private static JobType plain(
            String key, String label, String schedulerType, String icon, String help, List<Field> fields) {
        return new JobType(
                key,
                label,
                schedulerType,
                Family.TRANSFER,
                Platform.PROCESS,
                icon,
                help,
                CoreTypes.concat(fields, CoreTypes.RETRY));
    }

    private static Field text(String key, String property) {
        return Field.optional(key, Words.label(key), Field.Kind.TEXT, property, "");
    }

    private static Field needed(String key, String property) {
        return text(key, property).withRequired(true);
    }

    private static Field flag(String key, String property) {
        return text(key, property).withRule(Rule.TRUE_OR_FALSE).withHelp("true or false.");
    }
}
