steps:
  compute: 97, 36
views:
  price-index: 97, 128
