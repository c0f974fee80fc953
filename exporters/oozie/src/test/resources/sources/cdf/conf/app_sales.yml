# Adds up the day.
sources:
  - alias: orders
    type: file driver
    path: !path "${DE_ROOT}/orders/${cob}"
    delimiter: &bar '|'
    header_delimiter: *bar
  - alias: no
    database: shop
    table: norway
    lookback: 010
  - alias: rates
    type: jdbc
    jdbcUrl: jdbc:mysql://localhost/rates
    query: (select * from größe)
    user: etl
sql_init: true
outputs:
  - output_type: parquet
    output: !path "${DE_ROOT}/totals"
  - output_type: elastic
    output: unused
    idx_name: totals
