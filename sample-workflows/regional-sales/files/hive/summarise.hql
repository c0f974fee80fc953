USE ${database};
INSERT OVERWRITE TABLE country_revenue PARTITION (country = '${country}', day = '${day}', days = ${days})
SELECT product, SUM(amount)
FROM orders
WHERE country = '${country}' AND day > DATE_SUB('${day}', ${days}) AND day <= '${day}'
GROUP BY product;
