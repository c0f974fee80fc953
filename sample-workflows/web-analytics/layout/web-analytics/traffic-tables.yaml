steps:
  add-partition: 200, 128
  daily-totals: 303, 222
  landing-pages: 97, 222
views:
  sessions: 200, 36
