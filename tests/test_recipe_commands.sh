#!/usr/bin/env bash
# The commands that present the option table: options and init.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

exits 0 migung options --format markdown
cmp -s out "$source_dir/docs/recipe-reference.md" ||
    fail "out of date; run: migung options --format markdown -o docs/recipe-reference.md"

exits 0 migung options
holds out "1 to 8192"
exits 0 migung options --format schema -o schema.json
holds schema.json '"corridors.loops": {'
holds schema.json '"loops": {'
refuses "text, markdown or schema" options --format xml

exits 0 migung init "my recipe.yaml"
exits 0 migung init
same out "my recipe.yaml"

echo "map.width: 61" >mine.yaml
refuses "--force" init mine.yaml
holds mine.yaml "map.width: 61"
exits 0 migung init mine.yaml --force
same mine.yaml "my recipe.yaml"
refuses "absent/my.yaml" init absent/my.yaml

# The starter recipe is the default one, in edition 2.
migung generate --set edition=2 --seed 7 --format json >default.json
exits 0 migung generate mine.yaml --seed 7 --format json
same out default.json

# An empty default does not look like a value to type.
exits 0 migung options
grep -qE '^spawn\.KIND\.roles +\(empty\) ' out || fail "the default of roles is not (empty)"
! grep -E '^[a-z][^ ]* +none +a ' out || fail "an empty default reads as a name"
