parameters:
  city: any
steps:
  prepare:
    type: no-op
  sum:
    template: query
    after: [prepare]
    writes: [totals]
    properties:
      days: 1
    hadoop-properties:
      mapreduce.job.reduces: 2
