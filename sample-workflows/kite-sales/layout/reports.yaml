steps:
  predict: 97, 312
  rollup: 97, 128
views:
  daily-sales: 97, 36
  forecast: 97, 404
  totals: 97, 220
