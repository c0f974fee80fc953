steps:
  cheapest:
    type: hive
    reads: [supplier-prices]
    writes: [price-list]
    with:
      script: hive/cheapest.hql
      parameters:
        source: ${view:supplier-prices}
        target: ${view:price-list}
      classpath: [lib/price-functions.jar]
