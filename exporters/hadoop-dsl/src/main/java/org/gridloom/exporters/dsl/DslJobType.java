package org.gridloom.exporters.dsl;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gridloom.model.catalogue.CoreTypes;
import org.gridloom.model.catalogue.Field;
import org.gridloom.model.catalogue.JobType;
import org.gridloom.model.catalogue.TransferTypes;

/**
 * A job type as the Hadoop DSL spells it.
 *
 * @param method such as {@code pigJob}
 * @param options those that set one field, by name
 */
public record DslJobType(String method, JobType type, Map<String, Option> options) {
    /** What an option's method takes. */
    public enum Argument {
        TEXT("(?s).*"),
        LOWER_CASE("[^\\p{Lu}]*"),
        NUMBER("-?[1-9]\\d{0,8}|0"),
        TRUTH("true|false"),
        MEGABYTES("[1-9]\\d{0,8}M");

        private final String form;

        Argument(String form) {
            this.form = form;
        }

        /** Whether a call can give the field this value. */
        boolean canGive(String value) {
            return value.matches(form);
        }
    }

    /** An option that the compiler lacks is only read: the language reference has it, or it is a synonym. */
    public record Option(String name, Field field, Argument argument, boolean onlyRead) {}

    private static final String JVM = "jvmClasspath=classpath Xms=min-heap:M Xmx=max-heap:M ";
    private static final String HADOOP = JVM + "queue=queue ";
    private static final String TERADATA =
            "hostName=host userId=user credentialName=credential-name encryptedCredential=encrypted-credential "
                    + "cryptoKeyFilePath=key-file avroSchemaPath=avro-schema-path avroSchemaInline=avro-schema ";

    /** Each option is written {@code name=field}, then {@code :} and a letter unless it takes text; {@code ?} marks one that is only read. */
    public static final List<DslJobType> ALL = List.of(
            of("job", CoreTypes.GENERIC, ""),
            of("noOpJob", CoreTypes.NO_OP, ""),
            of("commandJob", CoreTypes.COMMAND, "uses=commands"),
            of("hadoopShellJob", CoreTypes.HADOOP_SHELL, "uses=commands"),
            of("javaProcessJob", CoreTypes.JAVA_PROCESS, "uses=class " + JVM),
            of("javaJob", CoreTypes.JAVA, "uses=class " + HADOOP),
            of("hadoopJavaJob", CoreTypes.HADOOP_JAVA, "uses=class " + HADOOP),
            of("pigJob", CoreTypes.PIG, "uses=script " + HADOOP),
            of("hiveJob", CoreTypes.HIVE, "uses=script " + HADOOP),
            of(
                    "sparkJob",
                    CoreTypes.SPARK,
                    "uses=class executes=application driverMemory=driver-memory:L executorMemory=executor-memory:L "
                            + "numExecutors=executors:N executorCores=executor-cores:N jars=jars " + HADOOP),
            of(
                    "kafkaPushJob",
                    TransferTypes.KAFKA_PUSH,
                    "usesInputPath=input-path usesTopic=topic usesNameNode=name-node usesBatchNumBytes=batch-bytes:N "
                            + "usesDisableSchemaRegistration=disable-schema-registration:B usesKafkaUrl=kafka-url usesSchemaRegistryUrl=schema-registry-url usesDisableAuditing=disable-auditing:B "
                            + HADOOP),
            of(
                    "voldemortBuildPushJob",
                    TransferTypes.VOLDEMORT,
                    "usesStoreName=store-name usesClusterName=cluster usesInputPath=input-path usesOutputPath=output-path "
                            + "usesStoreOwners=owners usesStoreDesc=description usesRepFactor=replication-factor:N usesCompressValue=compress-values:B "
                            + "usesAvroSerializerVersioned=versioned-serializer:B usesAvroData=avro-data:B usesAvroKeyField=avro-key-field usesAvroValueField=avro-value-field "
                            + "usesKeySelection=key-selection usesValueSelection=value-selection usesBuildStore=build:B usesPushStore=push:B usesNumChunks=chunks:N "
                            + "usesChunkSize=chunk-size:N usesKeepOutput=keep-output:B usesTempDir=temporary-folder usesPushHttpTimeoutSeconds=push-timeout-seconds:N "
                            + "usesPushNode=push-node:N usesFetcherProtocol=fetcher-protocol usesFetcherPort=fetcher-port "
                            + HADOOP),
            of(
                    "pinotBuildAndPushJob",
                    TransferTypes.PINOT,
                    "usesTableName=table usesInputPath=input-path usesPushLocation=push-location " + HADOOP),
            of("tableauJob", TransferTypes.TABLEAU, "usesWorkbookName=workbook " + HADOOP),
            of(
                    "hdfsWaitJob",
                    TransferTypes.HDFS_WAIT,
                    "directoryPath=directory directoryFreshness=freshness timeoutAfter=timeout failOnTimeout=fail-on-timeout:B "
                            + "checkExactPath=exact-path:B sleepTime=sleep-time " + HADOOP),
            of(
                    "gobblinJob",
                    TransferTypes.GOBBLIN,
                    "workDir=work-folder preset=preset ?work_dir=work-folder ?config_preset=preset"),
            of(
                    "hdfsToEspressoJob",
                    TransferTypes.TO_ESPRESSO,
                    "qps=qps:N sourceHdfsPath=source-path espressoEndpoint=endpoint espressoDatabaseName=database espressoTableName=table "
                            + "espressoContentType=content-type espressoKey=key espressoSubkeys=subkeys espressoOperation=operation errorHdfsPath=error-path"),
            of(
                    "hdfsToTeradataJob",
                    TransferTypes.TO_TERADATA,
                    TERADATA
                            + "targetTable=target-table sourceHdfsPath=source-path sourceHiveDatabase=hive-database sourceHiveTable=hive-table"),
            of(
                    "teradataToHdfsJob",
                    TransferTypes.FROM_TERADATA,
                    TERADATA + "targetHdfsPath=target-path sourceTable=source-table sourceQuery=source-query"),
            of(
                    "sqlJob",
                    TransferTypes.SQL,
                    "jdbcUrl=url jdbcUserId=user jdbcEncryptedCredential=encrypted-credential jdbcCryptoKeyPath=key-file ?jdbcDriverClass=driver-class"));

    public static Optional<DslJobType> forMethod(String method) {
        return ALL.stream()
                .filter(known -> known.method().equalsIgnoreCase(method))
                .findFirst();
    }

    /** A type that the DSL lacks is a plain job. */
    static DslJobType forType(JobType type) {
        return ALL.stream()
                .filter(known -> known.type().equals(type))
                .findFirst()
                .orElse(ALL.get(0));
    }

    private static DslJobType of(String method, JobType type, String options) {
        Map<String, Argument> arguments =
                Map.of("L", Argument.LOWER_CASE, "N", Argument.NUMBER, "B", Argument.TRUTH, "M", Argument.MEGABYTES);
        Map<String, Option> byName = new LinkedHashMap<>();
        Pattern.compile("(\\??)(\\w+)=([\\w-]+):?(\\w?)")
                .matcher(options)
                .results()
                .forEach(option -> byName.put(
                        option.group(2),
                        new Option(
                                option.group(2),
                                type.field(option.group(3)).orElseThrow(),
                                arguments.getOrDefault(option.group(4), Argument.TEXT),
                                !option.group(1).isEmpty())));
        return new DslJobType(method, type, Collections.unmodifiableMap(byName));
    }
}
