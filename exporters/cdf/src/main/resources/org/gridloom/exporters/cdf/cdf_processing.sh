#!/usr/bin/env bash
# Starts a CDF app on YARN or, with CONFIG_SPARK_MASTER=local, on this machine. Written by Gridloom.
# Settings are read as text and never run. CDF_JAR and SPARK_HOME say where CDF and Spark are.
set -euo pipefail

fail() {
  printf '%s\n' "$2" >&2
  exit "$1"
}

case $# in
  1 | 2 | 6) ;;
  *) fail 2 "usage: ${0##*/} CODE [DATE[,VALUE...] [EXECUTORS CORES EXECUTOR_MEMORY DRIVER_MEMORY]]" ;;
esac
code=$1
date=${2:-1900-01-01}
home=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
[ -f "$home/conf/app_$code.yml" ] || fail 1 "there is no app $home/conf/app_$code.yml"

locate() {
  case $1 in
    /* | *:*) printf '%s' "$1" ;;
    *) printf '%s' "$home/$1" ;;
  esac
}

master=yarn mode=cluster executors=10 cores=4 executor_memory=6G driver_memory=10G
jar=jar/cdf.jar sql_folder=sql jars='' class_path=''
queue=$(tr -d '\r' <"$home/conf/env.properties" | sed -n 's/^DE_YARN_QUEUE=//p' | tail -n 1)
options=(--class com.datafibers.cdf.Main --name "cdf-$code")

while IFS= read -r line; do
  value=${line#*=}
  case $line in
    master=*) master=$value ;;
    deploy-mode=*) mode=$value ;;
    queue=*) queue=$value ;;
    num-executors=*) executors=$value ;;
    executor-cores=*) cores=$value ;;
    executor-memory=*) executor_memory=$value ;;
    driver-memory=*) driver_memory=$value ;;
    execution-jar=*) jar=$value ;;
    sql-folder=*) sql_folder=$value ;;
    conf.spark.driver.extraClassPath=*) class_path=:$value ;;
    conf.*) options+=(--conf "${line#conf.}") ;;
    jars=?*)
      IFS=, read -r -a listed <<<"$value"
      for each in "${listed[@]}"; do jars+=,$(locate "$each"); done
      ;;
  esac
done <"$home/conf/launch_$code.options"
if [ $# -eq 6 ]; then executors=$3 cores=$4 executor_memory=$5 driver_memory=$6; fi
for each in "$home"/lib/*.jar; do
  if [ -f "$each" ]; then jars+=,$each; fi
done

master=${CONFIG_SPARK_MASTER:-$master}
case $master in yarn-*) mode=${master#yarn-} master=yarn ;; esac
options+=(--master "$master" --driver-memory "$driver_memory")
if [[ $master == local* ]]; then
  mode=client
else
  options+=(--deploy-mode "$mode" --num-executors "$executors" --executor-cores "$cores" --executor-memory "$executor_memory")
  if [ -n "$queue" ]; then options+=(--queue "$queue"); fi
fi

# CDF sets its own master from this variable.
if [ "$master" = yarn ]; then export CONFIG_SPARK_MASTER=yarn-$mode; else export CONFIG_SPARK_MASTER=$master; fi

# CDF loads its SQL and application.yml from the class path, and the rest from the driver's working folder.
if [ "$mode" = client ]; then
  options+=(--driver-class-path "$home$class_path")
else
  files=$home/conf/app_$code.yml,$home/conf/env.properties,$home/application.yml
  for each in "$home/conf/log4j.properties" "$home/conf/hive-site.xml"; do
    if [ -f "$each" ]; then files+=,$each; fi
  done
  options+=(--files "$files")
  if [ -d "$home/$sql_folder" ]; then
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    if command -v jar >/dev/null; then pack=(jar cf); else pack=(zip -qr); fi
    (cd "$home" && "${pack[@]}" "$scratch/sql.jar" "./$sql_folder")
    jars+=,$scratch/sql.jar
  fi
  # It must come before CDF's own jar, which may hold older SQL of the same name.
  options+=(--driver-class-path "sql.jar$class_path")
fi
if [ -n "$jars" ]; then options+=(--jars "${jars#,}"); fi

cd "$home/conf"
"${SPARK_HOME:+$SPARK_HOME/bin/}spark-submit" "${options[@]}" "$(locate "${CDF_JAR:-$jar}")" "app_$code.yml" "$date"
