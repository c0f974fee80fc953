CREATE TABLE IF NOT EXISTS ${db}.daily_totals (visitors BIGINT, sessions BIGINT, pages BIGINT)
PARTITIONED BY (day STRING) STORED AS PARQUET;

INSERT OVERWRITE TABLE ${db}.daily_totals PARTITION (day = '${day}')
SELECT count(DISTINCT visitor_id), count(*), sum(pages)
FROM ${db}.sessions WHERE day = '${day}';
