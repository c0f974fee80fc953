steps:
  compute:
    external: /hdp/${def:env}/finance/oozie/workflows/finance/price-index
    writes: [price-index]
    parameters:
      month: ${run:date:yyyy-MM}
      output: ${view:price-index}
