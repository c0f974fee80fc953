steps:
  rollup:
    type: kite-job
    reads: [daily-sales]
    writes: [totals]
    with:
      class: com.example.sales.RollupJob
      jar: lib/sales-app.jar
      names:
        daily-sales: raw.sales
    hadoop-properties:
      mapreduce.reduce.memory.mb: 4096
  predict:
    type: kite-spark
    reads: [totals]
    writes: [forecast]
    with:
      class: com.example.sales.ForecastJob
      jar: lib/sales-app.jar
