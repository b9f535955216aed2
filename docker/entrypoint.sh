#!/bin/sh
# The image's entry point, which lies beside the launcher. Java replaces it, so SIGTERM reaches the node and it drains.
set -eu

# Java would take only a quarter of the container's memory. A node has the container to itself.
export JAVA_OPTS="-XX:MaxRAMPercentage=60 ${JAVA_OPTS:-}"
exec sh "$(dirname -- "$0")/shapestream" "$@"
