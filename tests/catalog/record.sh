#!/usr/bin/env bash
# Records the catalog, the interface and this version's fixtures again.
#
#   tests/catalog/record.sh COMMAND
set -euo pipefail
migung=$1
catalog=$(dirname "$0")
root=$catalog/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cc -O2 -I"$root/include" "$catalog"/*.c "$(dirname "$migung")/libmigung.a" -o "$scratch/replay"
"$scratch/replay" <"$catalog/catalog.txt" >"$scratch/catalog.txt"
"$catalog/interface.sh" "$migung" >"$scratch/interface.txt"
cp "$scratch"/*.txt "$catalog"

# The folders of earlier versions are never written again.
version=$("$migung" --version)
fixtures=$root/tests/fixtures/${version##* }
if [[ -f $fixtures/recipe.yaml ]]; then
    "$migung" code "$fixtures/recipe.yaml" >"$scratch/code"
    cp "$scratch/code" "$fixtures/code.txt"
    "$migung" generate "$fixtures/recipe.yaml" --seed 9007199254740993 -o "$fixtures/dungeon.json"
fi
