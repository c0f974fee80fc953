description: Runs at midnight, once the 24 hours of the day before have arrived.

steps:
  drop-robots:
    type: pig
    reads: [raw-clicks@-24..-1]
    writes: [clean-clicks]
    property-set: batch
    with:
      script: pig/drop_robots.pig
      parameters:
        clicks: ${view:raw-clicks}
        clean: ${view:clean-clicks}
  sessionize:
    type: spark
    reads: [clean-clicks]
    writes: [sessions]
    property-set: team
    with:
      application: spark/sessionize.py
      arguments: ${view:clean-clicks} ${view:sessions} ${def:session-gap-minutes}
      queue: ${def:queue}
      executors: ${def:executors}
      executor-memory: 4g
  traffic-tables:
    workflow: web-analytics/traffic-tables
    after: [sessionize]
  score-campaigns:
    type: cdf
    reads: [sessions, campaigns]
    writes: [campaign-results]
    property-set: team
    with:
      sql: |
        select c.campaign_id,
               c.name,
               count(*) as sessions,
               avg(s.pages) as pages_per_session,
               '${run:date}' as reported_on
        from sessions s
        join campaigns c on c.campaign_id = s.campaign_id
        group by c.campaign_id, c.name
      jar: hdfs:///apps/cdf/cdf.jar
      queue: ${def:queue}
      executors: ${def:executors}
  expire-clicks:
    type: hadoop-shell
    note: Only prod has to give its space back.
    after: [traffic-tables, score-campaigns]
    only-on: [prod]
    with:
      commands:
        - sh scripts/expire.sh ${def:root}/clean-clicks/day=${run:date-90d}
