#!/bin/sh
# usage: expire.sh FOLDER
# Moves one day's folder to the trash, if it is still there.
set -eu
hadoop fs -rm -r -f "$1"
