steps:
  cheapest: 97, 128
views:
  price-list: 97, 220
  supplier-prices: 97, 36
