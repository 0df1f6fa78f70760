#!/usr/bin/env bash
# What each release stored still opens whole.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# A later release may write more fields and keys, but none of the old ones may go or change.
keeps_all_of() {
    diff <(sed 's/,$//' "$1") <(sed 's/,$//' out) >changes || true
    ! grep '^<' changes || fail "the lines above are lost from $1"
}

for stored in "$source_dir"/tests/fixtures/*/; do
    seed=$(sed -n 's/^ *"seed": "\([0-9]*\)".*/\1/p' "$stored/dungeon.json")

    exits 0 migung check "$stored/dungeon.json"
    exits 0 migung export "$stored/dungeon.json" --format json
    keeps_all_of "$stored/dungeon.json"

    exits 0 migung code "$stored/recipe.yaml"
    same out "$stored/code.txt"
    exits 0 migung generate "$stored/recipe.yaml" --seed "$seed" --format json
    keeps_all_of "$stored/dungeon.json"

    exits 0 migung generate --code "$(cat "$stored/code.txt")" --seed "$seed" --format json
    keeps_all_of "$stored/dungeon.json"
done
