CREATE TABLE IF NOT EXISTS ${db}.landing_pages (url STRING, sessions BIGINT, bounces BIGINT)
PARTITIONED BY (day STRING) STORED AS PARQUET;

INSERT OVERWRITE TABLE ${db}.landing_pages PARTITION (day = '${day}')
SELECT landing_page, count(*), sum(if(pages = 1, 1, 0))
FROM ${db}.sessions WHERE day = '${day}' GROUP BY landing_page;
