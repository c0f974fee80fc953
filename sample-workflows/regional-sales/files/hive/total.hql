USE ${database};
INSERT OVERWRITE TABLE revenue PARTITION (day = '${day}')
SELECT days, product, SUM(revenue)
FROM country_revenue
WHERE day = '${day}'
GROUP BY days, product;
