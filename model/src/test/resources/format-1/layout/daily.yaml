steps:
  fetch: 0, 0
  load: -206, 184
  report: 0, 276
views:
  orders: 0, 92
notes:
  note: 240, -20
