#!/usr/bin/env bash
# The local Spark's spark-submit. It knows nothing of the clusters that this machine is set up for.
SPARK_HOME=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)
export SPARK_HOME SPARK_SCALA_VERSION=2.12 SPARK_LOCAL_IP=127.0.0.1
unset HADOOP_CONF_DIR YARN_CONF_DIR SPARK_CONF_DIR SPARK_DIST_CLASSPATH SPARK_LOCAL_HOSTNAME SPARK_REMOTE

# Spark's launcher prints an empty line and then the driver's command, each ended by a NUL.
words=()
while IFS= read -r -d '' word; do
  words+=("$word")
done < <("${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx128m -XX:TieredStopAtLevel=1 -cp "$SPARK_HOME/jars/*" \
  org.apache.spark.launcher.Main org.apache.spark.deploy.SparkSubmit "$@")
[ "${#words[@]}" -gt 1 ] || exit 1
exec "${words[1]#$'\n'}" "${words[@]:2}"
