#!/usr/bin/env bash
# What each release stored still opens whole.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# Each value of a JSON file on a line, with its path.
values_in() {
    jq -c 'tostream | select(length == 2)' "$1"
}

# A later release may write more fields and keys, but none of the old ones may go or change.
keeps_all_of() {
    values_in "$1" >stored
    values_in out >written
    ! grep -m 10 -vxFf written stored || fail "the values above are lost from $1"
}

for stored in "$source_dir"/tests/fixtures/*/; do
    seed=$(jq -r .seed "$stored/dungeon.json")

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
