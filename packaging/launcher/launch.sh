# shellcheck shell=sh disable=SC2154
# What the checkout's launcher and the installed one share. They source it with Gridloom's arguments, having set
# $home, $launcher (this folder), $java and $jar. Every process started here adds to the time of each command.

case ${1:-} in
  import | check | export | render | launch | preview | connect | submit | status | logs | suspend | resume | kill | rerun | backfill | views | rehearse | diff | -*) kind='command' ;;
  *) kind='window' ;;
esac

# Without a UTF-8 locale, Java cannot name files that are not plain ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# usage: is_current ARCHIVE
# Java refuses an archive once the jar has another time, so archive-classes gives the archive that time.
# shellcheck disable=SC3013
is_current() {
  [ -s "$1" ] && [ ! "$1" -nt "$jar" ] && [ ! "$1" -ot "$jar" ]
}

# usage: launch ARCHIVE [ARGUMENT]...
# An archive that Java refuses would also cost it the one of its own classes.
launch() {
  archive=$1
  shift
  is_current "$archive" || archive=''
  # shellcheck disable=SC2086
  exec "$java" "@$launcher/common.options" "@$launcher/$kind.options" ${archive:+"-XX:SharedArchiveFile=$archive"} \
    ${GRIDLOOM_JAVA_OPTIONS:-} -Dgridloom.home="$home" -jar "$jar" "$@"
}
