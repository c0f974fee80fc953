description: Fetches and summarises each country's orders, then adds them up.
steps:
  fetch:
    type: hadoop-shell
    for-each: country
    in: ${def:countries}
    with:
      commands:
        - sh scripts/fetch.sh /incoming/${def:country}/${run:date} ${def:root}/orders/country=${def:country}/day=${run:date}
  country:
    workflow: country-report
    after: [fetch]
    for-each: country
    in: ${def:countries}
  total:
    template: query
    after: [country]
    with:
      script: hive/total.hql
  publish:
    type: hadoop-shell
    after: [total]
    only-if: ${def:publish}
    with:
      commands:
        - hdfs dfs -touchz ${def:root}/published-${run:date}
