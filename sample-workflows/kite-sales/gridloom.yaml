format: 1
name: kite-sales
description: A Kite application with a streaming job, a Crunch job and a Spark job. Put your own build in place of its empty jar.
grids:
  prod:
    file-system: hdfs://namenode.example:8020
    resource-manager: resourcemanager.example:8032
    deploy-path: /apps/sales
definition-sets:
  default:
    values:
      brokers: localhost:9092
      zookeeper: localhost:2181
  prod:
    values:
      brokers: kafka-1.example:9092,kafka-2.example:9092
      zookeeper: zookeeper.example:2181
property-files:
  app.properties:
    properties:
      kafka.metadata.broker.list: ${def:brokers}
      kafka.zookeeper.connect: ${def:zookeeper}
      spark.executor.memory: 2g
    hadoop-properties:
      mapreduce.map.memory.mb: 2048
views:
  till:
    storage: kafka
    location: till-events
  sales:
    storage: kite
    location: dataset:hive:shop/sales
  daily-sales:
    storage: kite
    location: view:hive:shop/sales?year=${run:date:yyyy}&month=${run:date:MM}&day=${run:date:dd}
    record-class: com.example.sales.Sale
  totals:
    storage: kite
    location: view:hive:shop/totals?year=${run:date:yyyy}&month=${run:date:MM}&day=${run:date:dd}
    record-class: com.example.sales.Total
  forecast:
    storage: kite
    location: view:hive:shop/forecast?year=${run:date:yyyy}&month=${run:date:MM}&day=${run:date:dd}
    record-class: com.example.sales.Forecast
schedules:
  nightly:
    workflow: reports
    cron: 0 2 * * *
    start: 2027-02-01
