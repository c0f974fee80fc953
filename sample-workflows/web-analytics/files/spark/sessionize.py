"""Groups each visitor's clicks into sessions. Arguments: clicks folder, sessions folder, gap in minutes."""
import sys

from pyspark.sql import SparkSession, functions as F

clicks_path, sessions_path, gap_minutes = sys.argv[1:]
spark = SparkSession.builder.appName("sessionize").getOrCreate()
clicks = spark.read.csv(
    clicks_path, sep="\t",
    schema="clicked_at timestamp, visitor_id string, url string, campaign_id string, user_agent string")
sessions = clicks.groupBy("visitor_id", F.session_window("clicked_at", f"{gap_minutes} minutes")).agg(
    F.min("clicked_at").alias("started_at"),
    F.min_by("url", "clicked_at").alias("landing_page"),
    F.min_by("campaign_id", "clicked_at").alias("campaign_id"),
    F.count("*").alias("pages"))
sessions.drop("session_window").write.mode("overwrite").parquet(sessions_path)
