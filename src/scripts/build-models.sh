#!/bin/sh
# Retrains the built-in models in a checkout; with --background, first the background statistics that they rest on.
# docs/development.md says what DATA_DIR holds.
set -eu

background=false
if [ "${1:-}" = --background ]; then
  background=true
  shift
fi
if [ $# -ne 1 ]; then
  echo "usage: $0 [--background] DATA_DIR" >&2
  exit 2
fi
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
resources=$root/src/main/resources/io/shapestream

# The launcher rebuilds whenever a resource changes, so the classes below are trained on the new statistics.
if $background; then
  "$root/shapestream" train-background --out "$resources/training/background.bin" \
    "$1/bsds500/images/train" "$1/bsds500/images/val" "$1/ko8/negative"
fi

models=$(mktemp -d)
trap 'rm -rf "$models"' EXIT
for class in applelogo bottle giraffe mug swan; do
  "$root/shapestream" train --data "$1/ethz/all.json" --class "$class" --out "$models/$class.shape"
done
"$root/shapestream" train --data "$1/inria-horses" --out "$models/horse.shape"

large=$(find "$models" -type f -size +999999c)
if [ -n "$large" ]; then
  echo "a built-in model must stay under 1 MB: $large" >&2
  exit 1
fi
cp "$models"/*.shape "$resources/model/"
