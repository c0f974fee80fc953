steps:
  country: 132, 128
  fetch: 132, 36
  publish: 132, 312
  total: 132, 220
