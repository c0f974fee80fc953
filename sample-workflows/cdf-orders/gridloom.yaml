format: 1
name: cdf-orders
description: A CDF app that joins a day's orders to their customers.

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

definition-sets:
  default:
    values:
      root: /tmp/shop
      queue: default
      shuffle-partitions: 4
      smallest-order: 5
  dev:
    values:
      root: /user/shop-dev
  prod:
    values:
      root: /data/shop
      queue: etl
      shuffle-partitions: 200

views:
  orders:
    location: ${def:root}/orders/${run:date}
    format: csv
    delimiter: ","
    header: true
    fields:
      order_id: string
      customer_id: string
      amount: string
      status: string
  customers:
    description: A row for each change of a customer.
    location: ${def:root}/customers
    format: csv
    delimiter: "|"
    header: true
    fields:
      customer_id: string
      name: string
      country: string
      changed_on: string
  customer-revenue:
    location: ${def:root}/customer-revenue/run_date=${run:date}
    format: parquet
    fields:
      name: string
      country: string
      orders: bigint
      revenue: decimal(20,2)
      business_date: string

schedules:
  nightly:
    workflow: daily-revenue
    every: 1 day
    time-zone: UTC
    start: 2027-02-01 00:00
