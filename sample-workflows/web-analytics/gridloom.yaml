format: 1
name: web-analytics
description: Turns a day of click logs into sessions, traffic tables and campaign figures.

# Replace these addresses with your clusters' before you submit.
grids:
  dev:
    oozie: http://oozie.dev.example:11000/oozie
    file-system: hdfs://namenode.dev.example:8020
    resource-manager: resourcemanager.dev.example:8032
  prod:
    oozie: http://oozie.prod.example:11000/oozie
    file-system: hdfs://namenode.prod.example:8020
    resource-manager: resourcemanager.prod.example:8032
    deploy-path: /apps/web-analytics
    hive-server: jdbc:hive2://hive.prod.example:10000/default

definition-sets:
  default:
    values:
      root: /tmp/web-analytics
      database: scratch
      queue: default
      executors: 2
      session-gap-minutes: 30
  dev:
    values:
      root: /user/analytics-dev/web
      database: web_dev
  prod:
    values:
      root: /data/web
      database: web
      queue: analytics
      executors: 40

property-sets:
  team:
    properties:
      retries: 1
      retry.backoff: 300000
  batch:
    base: team
    hadoop-properties:
      mapreduce.job.queuename: ${def:queue}
      mapreduce.output.fileoutputformat.compress: true

views:
  raw-clicks:
    description: Delivered every hour by the web servers.
    location: ${def:root}/raw-clicks/${run:date:yyyy/MM/dd/HH}
    format: csv
    delimiter: "\t"
    fields:
      clicked_at: timestamp
      visitor_id: string
      url: string
      campaign_id: string
      user_agent: string
  clean-clicks:
    location: ${def:root}/clean-clicks/day=${run:date-1d}
    format: csv
    delimiter: "\t"
  sessions:
    location: ${def:root}/sessions/day=${run:date-1d}
    format: parquet
  campaigns:
    storage: hive
    location: ${def:database}.campaigns
  campaign-results:
    location: ${def:root}/campaign-results/run_date=${run:date}
    format: parquet

schedules:
  nightly:
    workflow: web-analytics
    every: 1 day
    time-zone: UTC
    start: 2027-02-01 00:00
    timeout: 6 hours
