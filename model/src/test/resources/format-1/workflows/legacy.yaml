naming: as-written
steps:
  clean:
    type: oozie-fs
    with:
      operations:
        - delete /tmp/legacy
    oozie:
      schema: uri:oozie:workflow:1.0
      credentials: hive
      retries: 3
      retry-interval: 1
      retry-policy: exponential
      sla:
        nominal-time: 2027-02-01T00:00Z
        should-end: 10
      kept:
        '#comment': Starts afresh.
  custom:
    carried: oozie
    source: |-
      <notify xmlns="uri:example:notify:0.1">
        <channel>shop</channel>
      </notify>
    after: [clean]
  other:
    external: /apps/other
    after: [clean]
    oozie:
      path: ${root}/other
      leads-to: other/workflow.xml
      isolated: true
oozie:
  file: legacy/workflow.xml
  name: legacy-workflow
  schema: uri:oozie:workflow:1.0
  lenient: true
  global:
    resource-manager: ${resourceManager}
    name-node: ${nameNode}
    launcher:
      queue: launchers
    job-xml: [/conf/site.xml]
    configuration:
      mapreduce.job.queuename: ${queue}
  credentials:
    hive:
      type: hcat
      properties:
        hcat.metastore.uri: thrift://hive.example:9083
  sla:
    nominal-time: 2027-02-01T00:00Z
    should-end: 30
  defaults:
    root: /apps
  job-properties:
    oozie.use.system.libpath: true
  kill: failed
  kill-message: It failed.
  end: finished
  forks:
    split: meet
  shared-handlers: [custom]
  transitions:
    clean: [split, failed]
    split: [custom, other]
  kept:
    '#comment': The old pipeline.
