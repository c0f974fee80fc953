steps:
  collect:
    type: kite-streaming
    reads: [till]
    writes: [sales]
    with:
      class: com.example.sales.CollectJob
      jar: lib/sales-app.jar
      names:
        till: till.events
    properties:
      spark.rdd.compress: true
