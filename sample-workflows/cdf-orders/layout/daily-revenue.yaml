steps:
  revenue: 210, 128
views:
  customer-revenue: 210, 220
  customers: 323, 36
  orders: 97, 36
