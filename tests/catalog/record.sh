#!/usr/bin/env bash
# Adds what is new to the catalog, the interface and this version's fixtures. If anything that they
# already hold would change, it writes nothing.
#
#   tests/catalog/record.sh COMMAND [unreleased]
#
# With `unreleased`, it rewrites all but what the latest release in releases.txt holds.
set -euo pipefail
export LC_ALL=C
migung=$(realpath "$1")
rewrite=${2:-}
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch"/{kept,new}/tests/catalog

# Copies the records that must not change to $scratch/kept.
gather_kept() {
    local release
    if [[ -z $rewrite ]]; then
        cp -R tests/catalog tests/fixtures "$scratch/kept/tests"
    elif [[ $rewrite == unreleased ]]; then
        release=$(tests/catalog/releases.sh | tail -n 1)
        git archive "${release#* }" tests | tar -x -C "$scratch/kept"
    else
        echo "$0: only what is 'unreleased' can be rewritten, not '$rewrite'" >&2 && exit 2
    fi
}

# promises_in ROOT: one a line. Input that was wrong in itself may get a meaning later.
promises_in() {
    awk '/^recipe/ { recipe = $0 }
        /^(seed|draw|first) / && NF > 2 && !/BAD_INPUT/ { print $0, "of", recipe }' \
        "$1/tests/catalog/catalog.txt"
    cat "$1/tests/catalog/interface.txt"
}

refuse_changes() {
    promises_in "$scratch/kept" | sort -u >"$scratch/before"
    promises_in "$scratch/new" | sort -u >"$scratch/after"
    comm -23 "$scratch/before" "$scratch/after" >"$scratch/broken"
    [[ -s $scratch/broken ]] || return 0
    head -n 10 "$scratch/broken" | cut -c 1-160
    echo "Nothing was written: $(wc -l <"$scratch/broken") lines such as these would change."
    echo "Saved games and programs rely on them; see docs/compatibility.md."
    exit 1
} >&2

record_fixtures() {
    local version fixtures
    version=$("$migung" --version)
    fixtures=tests/fixtures/${version##* }
    [[ -f $fixtures/recipe.yaml && ! -f $scratch/kept/$fixtures/dungeon.json ]] || return 0
    "$migung" code "$fixtures/recipe.yaml" >"$scratch/code.txt"
    "$migung" generate "$fixtures/recipe.yaml" --seed 9007199254740993 -o "$fixtures/dungeon.json"
    cp "$scratch/code.txt" "$fixtures"
}

gather_kept
cc -O2 -Iinclude tests/catalog/*.c "$(dirname "$migung")/libmigung.a" -o "$scratch/replay"
"$scratch/replay" <tests/catalog/catalog.txt >"$scratch/new/tests/catalog/catalog.txt"
tests/catalog/interface.sh "$migung" >"$scratch/new/tests/catalog/interface.txt"
refuse_changes
record_fixtures
cp "$scratch"/new/tests/catalog/*.txt tests/catalog
