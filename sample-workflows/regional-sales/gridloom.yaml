format: 1
name: regional-sales
description: One design for several countries and three grids, with templates, repeats and a copy.
grids:
  dev: {}
  staging: {}
  prod: {}
definition-sets:
  default:
    values:
      root: /tmp/sales
      database: sales_dev
      queue: default
      countries: de
      publish: false
  staging:
    values:
      root: /staging/sales
      database: sales_staging
      countries: de, fr
  prod:
    base: staging
    values:
      root: /data/sales
      database: sales
      queue: reporting
      countries: de, fr, it, es
      publish: true
profiles:
  scratch:
    values:
      database: sales_scratch
copies:
  weekly-sales:
    of: daily-sales
    overrides:
      fetch:
        disabled: true
      country/summarise:
        with:
          parameters:
            days: 7
templates:
  query:
    type: hive
    with:
      queue: ${def:queue}
      retries: 2
      parameters:
        database: ${def:database}
        day: ${run:date}
schedules:
  nightly:
    workflow: daily-sales
    cron: 0 3 * * *
    start: 2027-01-04 03:00
  mondays:
    workflow: weekly-sales
    cron: 0 6 * * MON
    start: 2027-01-04 06:00
