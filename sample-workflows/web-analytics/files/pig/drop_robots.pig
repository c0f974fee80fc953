clicks = LOAD '$clicks' USING PigStorage('\t')
    AS (clicked_at:chararray, visitor_id:chararray, url:chararray, campaign_id:chararray, user_agent:chararray);
people = FILTER clicks BY visitor_id IS NOT NULL AND NOT (LOWER(user_agent) MATCHES '.*(bot|crawler|spider).*');
rmf $clean
STORE people INTO '$clean' USING PigStorage('\t');
