description: Adds the day's sessions to Hive, and sums them up.

steps:
  add-partition:
    type: hive
    reads: [sessions]
    property-set: batch
    with:
      script: hive/add_partition.hql
      parameters:
        db: ${def:database}
        day: ${run:date-1d}
        sessions: ${view:sessions}
  landing-pages:
    type: hive
    after: [add-partition]
    property-set: batch
    with:
      script: hive/landing_pages.hql
      parameters:
        db: ${def:database}
        day: ${run:date-1d}
  daily-totals:
    type: hive
    after: [add-partition]
    property-set: batch
    with:
      script: hive/daily_totals.hql
      parameters:
        db: ${def:database}
        day: ${run:date-1d}
