#!/usr/bin/env bash
# Runs a command, ends it once standard input closes, and then removes the folder that this script lies in.
# The input closes even if Gridloom is killed.
folder=$(dirname -- "$0")
unset "${!GRIDLOOM_@}"
trap '' INT HUP

# Each gets a process group, so that the command's children end with it and Ctrl-C reaches Gridloom alone.
set -m
"$@" </dev/null &
command=$!
{
  read -r _
  kill -TERM -- "-$command"
  sleep 5
  kill -KILL -- "-$command"
  # The lines below never run if Gridloom's whole process group was killed.
  rm -rf -- "$folder"
} >/dev/null 2>&1 &
watcher=$!
set +m

exec 2>/dev/null
wait "$command"
status=$?
kill -KILL -- "-$command" "-$watcher"
rm -rf -- "$folder"
exit "$status"
