description: Loads the orders into HDFS, then works out two reports side by side.

# The views order the steps: both reports read what load-orders writes.
steps:
  load-orders:
    type: hadoop-shell
    writes: [orders]
    with:
      commands:
        - hadoop fs -mkdir -p ${view:orders}
        - hadoop fs -put -f data/orders.csv ${view:orders}
  sum-by-city:
    type: hadoop-shell
    reads: [orders]
    writes: [revenue-by-city]
    with:
      commands:
        - sh scripts/sum_by_city.sh ${view:orders} ${view:revenue-by-city}
  rank-products:
    type: hadoop-shell
    reads: [orders]
    writes: [top-products]
    with:
      commands:
        - sh scripts/rank_products.sh ${view:orders} ${view:top-products} ${def:top}
