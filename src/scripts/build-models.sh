#!/bin/sh
# Retrains the built-in models from a checkout. DATA_DIR holds ethz/all.json and the inria-horses folder as published.
set -eu

if [ $# -ne 1 ]; then
  echo "usage: $0 DATA_DIR" >&2
  exit 2
fi
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# The models are sources, so writing each in place would make the launcher rebuild before the next.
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
mkdir -p "$root/src/main/resources/io/shapestream/model"
cp "$models"/*.shape "$root/src/main/resources/io/shapestream/model/"
