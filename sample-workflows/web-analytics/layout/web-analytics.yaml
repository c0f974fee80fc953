steps:
  drop-robots: 411, 128
  expire-clicks: 466, 597
  score-campaigns: 200, 500
  sessionize: 411, 312
  traffic-tables: 466, 500
views:
  campaign-results: 200, 597
  campaigns: 97, 406
  clean-clicks: 411, 220
  raw-clicks: 411, 36
  sessions: 303, 406
