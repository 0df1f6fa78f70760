#!/usr/bin/env bash
# Redraws the pictures in docs/images/. Usage: scripts/docs-images.sh [path/to/migung]
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
migung=${1:-$root/build/migung}
images=$root/docs/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir -p "$images"
"$migung" generate --preset ruin --seed 3 --tile-size 12 -o "$images/dungeon.png"
"$migung" generate --seed 7 --tile-size 10 --overlay --legend always -o "$images/overlay.png"
"$migung" generate --preset temple --seed 7 --tile-size 12 --route -o "$images/route.png"
"$migung" generate --seed 7 --format json |
    "$migung" path - --from start --to exit --method astar --explored --tile-size 12 -o "$images/path.png"
"$migung" sweep --preset temple --seeds 1..10000 --where 'route_length>=220' --where 'dead_ends<=1' \
    --sheet "$images/sweep.png" --sheet-count 6 --tile-size 5 --route >/dev/null

for preset in $("$migung" presets | cut -d ' ' -f 1); do
    case $preset in
    crypt) view=(--tile-size 10 --floor 5) ;;
    tower) view=(--tile-size 7) ;;
    *) view=(--tile-size 8) ;;
    esac
    "$migung" generate --preset "$preset" --seed 7 "${view[@]}" -o "$images/preset-$preset.png"
done

# The guide to flows is drawn from its own recipes, each of which starts with its file's name.
awk -v folder="$scratch" '/^# [a-z]+\.yaml$/ {file = folder "/" $2} /^```/ {file = ""} file {print >file}' \
    "$root/docs/flows.md"
for name in three branches loop keys pieces; do
    view=(--tile-size 10)
    [[ $name == loop ]] && view+=(--route)
    "$migung" generate "$scratch/$name.yaml" --seed 7 "${view[@]}" -o "$images/flow-$name.png"
done
"$migung" generate --preset cycles --seed 7 --tile-size 9 --route -o "$images/flow-cycles.png"

tabletop=("$migung" generate --preset tabletop --seed 7)
"${tabletop[@]}" --format pdf | pdftoppm -png -r 80 -f 1 -singlefile - "$images/print-map"
"${tabletop[@]}" --format pdf | pdftoppm -png -r 80 -f 2 -singlefile - "$images/print-key"
"${tabletop[@]}" --format uvtt --tile-size 12 | grep '"image"' | cut -d '"' -f 4 |
    base64 -d >"$images/tabletop.png"

cd "$root/recipes/rooms"
echo "include: [$(printf '%s, ' *.yaml)]" | "$migung" prefabs - --tile-size 10 -o "$images/rooms.png"

# These need Tiled.
"$migung" generate --preset temple --seed 7 -o "$scratch/temple.tmx"
QT_QPA_PLATFORM=offscreen tmxrasterizer "$scratch/temple.tmx" "$images/tiled.png"
"$migung" generate --seed 7 --tile-size 48 -o "$scratch/large.tmx"
cp "$scratch/large.tiles.png" "$images/tileset.png"

# These need Chromium.
"$root/scripts/install-npm.sh"
level=$scratch/level.glb
"$migung" generate --preset tower --seed 7 --floor 2 -o "$level"
node "$root/scripts/glb-picture/draw.js" "$level" "$images/glb.png" 20,62,106 33,0,39
"$migung" generate --preset tower --seed 7 --ceilings -o "$level"
node "$root/scripts/glb-picture/draw.js" "$level" "$images/glb-inside.png" 9,-2.1,58 30,-2.2,54
make -C "$root" web
node "$root/web/test/screenshot.js" "$images/playground.png"
