#!/usr/bin/env bash
# Redraws the pictures in docs/images/. Usage: scripts/docs-images.sh [path/to/migung]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
migung=${1:-$root/build/migung}
images=$root/docs/images

mkdir -p "$images"
"$migung" generate --seed 7 --tile-size 12 -o "$images/dungeon.png"
"$migung" generate --seed 7 --tile-size 10 --overlay --legend always -o "$images/overlay.png"
