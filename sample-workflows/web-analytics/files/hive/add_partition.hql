CREATE EXTERNAL TABLE IF NOT EXISTS ${db}.sessions (
  visitor_id STRING, started_at TIMESTAMP, landing_page STRING, campaign_id STRING, pages BIGINT)
PARTITIONED BY (day STRING) STORED AS PARQUET;

ALTER TABLE ${db}.sessions ADD IF NOT EXISTS PARTITION (day = '${day}') LOCATION '${sessions}';
