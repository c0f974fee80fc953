#!/usr/bin/env bash
# Stands in for spark-submit, since Spark's launcher tells neither the process nor how it exited.
tether=$SPARK_HOME/tether.sh
export SPARK_HOME=$GRIDLOOM_SPARK_HOME
trap '' INT HUP
bash "$tether" bash -c 'echo "$0 started $$" && exec "$@"' "$GRIDLOOM_MARK" "$SPARK_HOME/bin/spark-submit" "$@"
echo "$GRIDLOOM_MARK exited $?"
