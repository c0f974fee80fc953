steps:
  collect: 102, 128
views:
  sales: 102, 220
  till: 102, 36
