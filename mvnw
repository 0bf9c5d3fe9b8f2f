#!/bin/sh
# Runs the Maven on the PATH if it is 3.8 or newer, and otherwise the one pinned in .mvn/wrapper.
set -eu
wrapper="$(dirname "$0")/.mvn/wrapper"

case $(mvn -B --version 2>/dev/null) in
  *"Apache Maven 3."[89].* | *"Apache Maven 3."[1-9][0-9].* | *"Apache Maven "[4-9].*) exec mvn "$@" ;;
esac

exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" "$wrapper/FetchMaven.java" "$wrapper/maven-wrapper.properties" "$@"
