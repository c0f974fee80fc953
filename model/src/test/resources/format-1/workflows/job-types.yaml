template: true
steps:
  command:
    type: command
    with:
      commands: [x, y]
      environment:
        a: x
      retries: 1
      retry-pause: 1
  hadoop-shell:
    type: hadoop-shell
    with:
      commands: [x, y]
      environment:
        a: x
      retries: 1
      retry-pause: 1
  java-process:
    type: java-process
    with:
      class: x
      arguments: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      environment:
        a: x
      retries: 1
      retry-pause: 1
  hadoop-java:
    type: hadoop-java
    with:
      class: x
      arguments: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  hive:
    type: hive
    with:
      script: x
      parameters:
        a: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  pig:
    type: pig
    with:
      script: x
      parameters:
        a: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  spark:
    type: spark
    with:
      application: x
      class: x
      arguments: x
      master: x
      deploy-mode: x
      queue: x
      executors: 1
      executor-cores: 1
      executor-memory: 1g
      driver-memory: 1g
      jars: [x, y]
      conf:
        a: x
      spark-files: [x, y]
      flags:
        a: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  cdf:
    type: cdf
    with:
      sql: x
      code: x
      jar: x
      init: x
      test-setup: x
      sources:
        a: x
      outputs:
        a: x
      settings:
        a: x
      environment:
        a: x
      resources:
        a: x
      master: x
      deploy-mode: x
      queue: x
      executors: 1
      executor-cores: 1
      executor-memory: 1g
      driver-memory: 1g
      jars: [x, y]
      conf:
        a: x
      retries: 1
      retry-pause: 1
      imported-from: x
  no-op:
    type: no-op
  java:
    type: java
    with:
      class: x
      arguments: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  generic:
    type: generic
    with:
      type: x
      retries: 1
      retry-pause: 1
  hdfs-wait:
    type: hdfs-wait
    with:
      directory: x
      freshness: x
      timeout: x
      fail-on-timeout: true
      exact-path: true
      sleep-time: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  kafka-push:
    type: kafka-push
    with:
      input-path: x
      topic: x
      name-node: x
      batch-bytes: x
      disable-schema-registration: true
      kafka-url: x
      schema-registry-url: x
      disable-auditing: true
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  voldemort:
    type: voldemort
    with:
      store-name: x
      cluster: x
      input-path: x
      output-path: x
      owners: x
      description: x
      replication-factor: x
      compress-values: true
      versioned-serializer: true
      avro-data: true
      avro-key-field: x
      avro-value-field: x
      key-selection: x
      value-selection: x
      build: true
      push: true
      chunks: x
      chunk-size: x
      keep-output: true
      temporary-folder: x
      push-timeout-seconds: x
      push-node: x
      fetcher-protocol: x
      fetcher-port: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  pinot:
    type: pinot
    with:
      table: x
      input-path: x
      push-location: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  tableau:
    type: tableau
    with:
      workbook: x
      queue: x
      cached-files:
        a: x
      cached-archives:
        a: x
      classpath: [x, y]
      min-heap: 1g
      max-heap: 1g
      jvm-options: x
      retries: 1
      retry-pause: 1
  gobblin:
    type: gobblin
    with:
      work-folder: x
      preset: x
      retries: 1
      retry-pause: 1
  hdfs-to-espresso:
    type: hdfs-to-espresso
    with:
      qps: 1
      source-path: x
      endpoint: x
      database: x
      table: x
      content-type: x
      key: x
      subkeys: x
      operation: x
      error-path: x
      retries: 1
      retry-pause: 1
  hdfs-to-teradata:
    type: hdfs-to-teradata
    with:
      target-table: x
      source-path: x
      hive-database: x
      hive-table: x
      host: x
      user: x
      credential-name: x
      encrypted-credential: x
      key-file: x
      avro-schema-path: x
      avro-schema: x
      hadoop-options: x
      retries: 1
      retry-pause: 1
  teradata-to-hdfs:
    type: teradata-to-hdfs
    with:
      target-path: x
      source-table: x
      source-query: x
      host: x
      user: x
      credential-name: x
      encrypted-credential: x
      key-file: x
      avro-schema-path: x
      avro-schema: x
      hadoop-options: x
      retries: 1
      retry-pause: 1
  sql:
    type: sql
    with:
      url: x
      user: x
      encrypted-credential: x
      key-file: x
      driver-class: x
      retries: 1
      retry-pause: 1
  oozie-shell:
    type: oozie-shell
    with:
      program: x
      arguments: [x, y]
      environment: [x, y]
      capture-output: true
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-java:
    type: oozie-java
    with:
      class: x
      arguments: [x, y]
      java-options: x
      java-option-list: [x, y]
      capture-output: true
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-spark:
    type: oozie-spark
    with:
      application: x
      class: x
      arguments: [x, y]
      master: x
      mode: x
      name: x
      options: x
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-hive:
    type: oozie-hive
    with:
      script: x
      parameters: [x, y]
      arguments: [x, y]
      query: x
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-hive2:
    type: oozie-hive2
    with:
      jdbc-url: x
      script: x
      parameters: [x, y]
      arguments: [x, y]
      query: x
      password: x
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-pig:
    type: oozie-pig
    with:
      script: x
      parameters: [x, y]
      arguments: [x, y]
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-sqoop:
    type: oozie-sqoop
    with:
      command: x
      arguments: [x, y]
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-distcp:
    type: oozie-distcp
    with:
      arguments: [x, y]
      java-options: x
      prepare: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-map-reduce:
    type: oozie-map-reduce
    with:
      mapper: x
      reducer: x
      config-class: x
      record-reader: x
      record-reader-mappings: [x, y]
      environment: [x, y]
      pipes:
        a: x
      prepare: [x, y]
      files: [x, y]
      archives: [x, y]
      job-xml: [x, y]
      launcher:
        a: x
      resource-manager: x
      name-node: x
  oozie-fs:
    type: oozie-fs
    with:
      operations: [x, y]
      name-node: x
      job-xml: [x, y]
  oozie-email:
    type: oozie-email
    with:
      to: x
      subject: x
      body: x
      cc: x
      bcc: x
      content-type: x
      attachments: x
  oozie-ssh:
    type: oozie-ssh
    with:
      host: x
      command: x
      arguments: [x, y]
      split-arguments: [x, y]
      capture-output: true
  oozie-git:
    type: oozie-git
    with:
      repository: x
      destination: x
      branch: x
      key-path: x
      prepare: [x, y]
      resource-manager: x
      name-node: x
  kite-job:
    type: kite-job
    with:
      class: x
      jar: x
      names:
        a: x
      libraries: [x, y]
  kite-spark:
    type: kite-spark
    with:
      class: x
      jar: x
      names:
        a: x
      libraries: [x, y]
  kite-streaming:
    type: kite-streaming
    with:
      class: x
      jar: x
      names:
        a: x
      libraries: [x, y]
