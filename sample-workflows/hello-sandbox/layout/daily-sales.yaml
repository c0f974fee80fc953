steps:
  load-orders: 200, 36
  rank-products: 303, 222
  sum-by-city: 97, 222
views:
  orders: 200, 128
  revenue-by-city: 97, 314
  top-products: 303, 314
