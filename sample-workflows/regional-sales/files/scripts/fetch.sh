#!/bin/sh
# Copies one day's delivery into its partition. A rerun overwrites it.
set -eu
hdfs dfs -mkdir -p "$2"
hdfs dfs -cp -f "$1/*" "$2"
