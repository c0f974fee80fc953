steps:
  revenue:
    type: cdf
    reads: [orders, customers]
    writes: [customer-revenue]
    with:
      sql: |
        -- CDF reads every csv column as a string.
        create temporary view paid as
        select customer_id,
          cast(amount as decimal(10,2)) amount
        from orders
        where status = 'paid';

        select c.name, c.country,
          count(*) as orders,
          sum(p.amount) as revenue,
          '${run:date}' as business_date
        from paid p
        join customers c
          on c.customer_id = p.customer_id
        where p.amount >= ${def:smallest-order}
        group by c.name, c.country
        order by revenue desc
      jar: hdfs:///apps/cdf/cdf.jar
      sources:
        customers.row_filter: partition by customer_id order by changed_on desc
      environment:
        DE_OUTPUT_ROOT_PATH: ${def:root}/staging
        DE_LOG_ROOT_PATH: ${def:root}/log
        DE_YARN_QUEUE: ${def:queue}
      resources:
        spark.sql.shuffle.partitions: ${def:shuffle-partitions}
