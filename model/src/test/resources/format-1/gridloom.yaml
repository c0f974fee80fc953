format: 1
name: every-feature
description: Every key of format 1.
grids:
  dev: {}
  prod:
    definition-set: live
    protected: true
    oozie: https://oozie.example:11443/oozie
    azkaban: https://azkaban.example:8443
    file-system: hdfs://namenode.example:8020
    web-hdfs: https://namenode.example:9871
    resource-manager: resourcemanager.example:8032
    hadoop-conf: /etc/hadoop/conf
    deploy-path: /apps/shop
    user: etl
    login: kerberos
    principal: etl@EXAMPLE
    keytab: /etc/security/etl.keytab
    certificates: /etc/ssl/grid.pem
    hive-server: jdbc:hive2://hive.example:10000
    oozie-version: 5.2
    time-zone: UTC
    spark-home: /opt/spark
definition-sets:
  default:
    values:
      root: /tmp/shop
      countries: no, tr
      publish: no
      mode: 010
      version: 1.10
      city: Zürich
  live:
    base: default
    values:
      root: /data/shop
      publish: yes
  weekly:
    values:
      countries: de
profiles:
  scratch:
    values:
      root: /tmp/scratch
job-types:
  mail:
    label: Team mail
    azkaban-type: teamMail
    platform: jvm
    help: Sends a report.
    fields:
      to:
        label: Recipients
        property: mail.to
        required: true
        help: With commas between them.
      attempts:
        rule: positive
      pause:
        rule: count
      urgent:
        rule: true-or-false
      memory:
        rule: memory
      heap:
        rule: heap
      options:
        kind: arguments
      body:
        kind: code
      attachment:
        kind: file
      attachments:
        kind: files
      before:
        kind: commands
      copies:
        kind: lines
      archives:
        kind: paths
      headers:
        property: header.
        kind: table
      cached:
        kind: cache
  ingest:
    platform: hadoop
copies:
  weekly:
    of: daily
    definition-set: weekly
    overrides:
      fetch:
        disabled: true
      report/sum:
        after: []
        disabled: false
        type: hive
        template: query
        property-set: batch
        with:
          parameters:
            days: 7
        properties:
          owner: finance
        jvm-properties:
          file.encoding: UTF-8
        hadoop-properties:
          mapreduce.job.reduces: 4
        reads-paths:
          rates: /reference/rates
        writes-paths:
          sums: ${def:root}/weekly
        files: [hive/sum.hql]
        requires: [owner]
property-sets:
  common:
    properties:
      user.to.proxy: etl
  batch:
    base: common
    properties:
      tier: batch
    jvm-properties:
      env: prod
    hadoop-properties:
      mapreduce.job.priority: LOW
property-files:
  shop.properties:
    note: Shared by all jobs.
    only-on: [prod]
    property-set: common
    properties:
      team: shop
    jvm-properties:
      user.language: en
    hadoop-properties:
      dfs.replication: 2
  legacy/job.properties:
    starts-oozie: true
    properties:
      queue: default
    comments:
      queue: The YARN queue.
templates:
  hive:
    type: hive
  query:
    template: hive
    property-set: batch
    with:
      script: hive/sum.hql
    properties:
      owner: shop
    jvm-properties:
      log.level: INFO
    hadoop-properties:
      hive.exec.parallel: true
    reads-paths:
      calendar: /reference/calendar
    writes-paths:
      sums: ${def:root}/sums
    files: [hive/sum.hql]
    requires: [days]
views:
  orders:
    description: One row an order.
    location: ${def:root}/orders
    table: shop.orders
    format: csv
    delimiter: ;
    collection-delimiter: ','
    map-key-delimiter: ':'
    header: true
    partitioned: daily
    partitions:
      site: north
    frequency: 1 day
    done-flag: _READY
    fields:
      id: bigint
      total:
        type: decimal(8,2)
        comment: With tax.
  totals:
    storage: hive
    location: shop.totals
    partitioned: monthly
  clicks:
    storage: kite
    location: view:hive:shop/clicks
    partitioned: hourly
    record-class: org.example.Click
  customers:
    storage: jdbc
    location: jdbc:mysql://db.example/shop
    table: customers
    user: reader
  events:
    storage: kafka
    location: events
  search:
    storage: elasticsearch
    location: orders
  logs:
    location: /logs/${YEAR}/${MONTH}/${DAY}
    frequency: 1 day
    oozie:
      file: legacy/datasets.xml
      name: raw-logs
      schema: uri:oozie:coordinator:0.5
      lenient: true
      initial-instance: 2027-01-01T00:00Z
      time-zone: UTC
      kept:
        '#comment': Written by the web servers.
schedules:
  nightly:
    workflow: daily
    every: 1 day
    time-zone: Europe/Istanbul
    start: 2027-02-01 02:00
    end: 2028-02-01 02:00
    concurrency: 2
    timeout: 2 hours
    parameters:
      source: feed
  mondays:
    workflow: weekly
    cron: 0 6 * * MON
    start: 2027-02-01 06:00
    timeout: 1 hour
    parameters:
      source: feed
    waits-for:
      orders:
        type: kafka
        parameters:
          topic: orders
  legacy:
    workflow: legacy
    every: ${coord:days(1)}
    time-zone: UTC
    start: 2027-02-01T00:00Z
    end: 2028-02-01T00:00Z
    oozie:
      file: legacy/coordinator.xml
      name: legacy-coordinator
      schema: uri:oozie:coordinator:0.5
      lenient: true
      path: ${root}/legacy
      leads-to: legacy/workflow.xml
      defaults:
        root: /apps
      requires: [queue]
      execution: LIFO
      throttle: 4
      sla:
        nominal-time: ${coord:nominalTime()}
        should-end: 60
      includes:
        - ${root}/legacy/datasets.xml
      inputs:
        week:
          view: logs
          first: ${coord:current(-6)}
          last: ${coord:current(0)}
        today:
          dataset: ${dataset}
          instances:
            - ${coord:current(0)}
      outputs:
        next:
          view: logs
          instances:
            - ${coord:current(1)}
        rest:
          dataset: ${dataset}
          first: ${coord:current(2)}
          last: ${coord:current(3)}
      kept:
        '#comment': Runs once a day.
bundles:
  shop:
    members:
      nightly: {}
      again:
        schedule: nightly
        parameters:
          source: archive
  legacy:
    members:
      old:
        schedule: legacy
        path: ${root}/legacy/coordinator.xml
        leads-to: legacy/coordinator.xml
    oozie:
      file: legacy/bundle.xml
      name: legacy-bundle
      schema: uri:oozie:bundle:0.2
      lenient: true
      defaults:
        root: /apps
      requires: [queue]
      kick-off: 2027-02-01T00:00Z
      kept:
        '#comment': All of the old pipeline.
