description: |-
  Loads the day's orders.
  Then it reports on them.
on-failure: finish-possible
definition-set: default
properties:
  days: 1
parameters:
  limit: 100
requires: [source]
targets: [done, give-up, tidy, alert]
steps:
  fetch:
    type: command
    note: 'Quotes '' and " stay, as do # and ü.'
    writes: [orders]
    with:
      commands:
        - sh scripts/fetch.sh ${view:orders} ${run:date-1d:yyyyMMdd}
        - echo $${def:kept}
      environment:
        TOKEN: ${secret:token}
  retry:
    type: command
    recovers: [fetch]
    with:
      commands: sh scripts/fetch.sh again
  load:
    type: java-process
    after: [fetch]
    only-on: [dev, prod]
    for-each: country
    in: ${def:countries}
    reads: [orders@-6..0, customers]
    folder: scripts
    property-set: common
    with:
      class: org.example.Load
      arguments: ${def:country}
    properties:
      mode: ${def:mode}
    jvm-properties:
      version: ${def:version}
    reads-paths:
      rates: /reference/rates
    writes-paths:
      out: ${def:root}/${def:country}
    files: [fetch.sh]
    requires: [mode]
  report:
    workflow: daily/report
    parameters:
      city: ${def:city}
    definition-set: weekly
    grouped: true
    overrides:
      sum:
        after: []
        disabled: false
        type: hive
        template: query
        property-set: batch
        with:
          parameters:
            days: 1
        properties:
          owner: sales
        jvm-properties:
          file.encoding: UTF-8
        hadoop-properties:
          mapreduce.job.reduces: 1
        reads-paths:
          rates: /reference/rates
        writes-paths:
          sums: ${def:root}/daily
        files: [hive/sum.hql]
        requires: [owner]
    after: [load]
  publish:
    external: /apps/publish
    parameters:
      day: ${run:date}
    after: [report]
    only-if: ${def:publish}
  enough:
    decision:
      plenty: ${limit gt 10}
    after: [publish]
  done:
    end: true
    after-case:
      enough: [plenty]
  give-up:
    stop: Too few orders.
    after-case:
      enough: [otherwise]
  alert:
    type: mail
    after-failure: [load]
    with:
      to: ops@example.org
  tidy:
    type: no-op
    after: [retry]
    disabled: true
notes:
  note: The feed is late on Mondays.
