#!/usr/bin/env bash
# The commands presets, code and prefabs, and the files in recipes/.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

"$source_dir/scripts/preset-table.sh" "$1" >table.c
cmp -s table.c "$source_dir/src/recipe/presets/preset_table.c" ||
    fail "out of date; run: scripts/preset-table.sh >src/recipe/presets/preset_table.c"

# A preset is its file, however it is asked for, and the manual shows it.
migung presets >listed
for file in "$source_dir"/recipes/*.yaml; do
    name=$(basename "$file" .yaml)
    holds listed "$name "
    holds "$source_dir/docs/presets.md" "images/preset-$name.png"
    migung code "$file" >from_file
    exits 0 migung code --preset "$name"
    same out from_file
    exits 0 migung code --code "$(cat from_file)"
    same out from_file
    migung init --preset "$name" >starter.yaml
    migung code "$file" --set edition=2 >in_edition_2
    exits 0 migung code starter.yaml
    same out in_edition_2
done
exits 0 migung code --set map.width=99 --preset classic
holds out "map.width=99&map.height=23"
refuses "the nearest is crypt" generate --preset cript
exits 1 migung code --set rooms.count=9999
is_empty out

# The room libraries can be used together, and each alone.
for file in "$source_dir"/recipes/rooms/*.yaml; do
    exits 0 migung generate "$file" --seed 7
done
cp -r "$source_dir/recipes/rooms" .
echo "include: [$(printf '%s, ' rooms/*.yaml)]" >all.yaml
exits 0 migung prefabs all.yaml
(($(grep -c ' x ' out) == $(cat rooms/*.yaml | grep -c 'map: |'))) || fail "two rooms share a name"

cat >two.yaml <<'END'
prefab:
  작은 <방>:
    map: |
      ##++#
      #A..#
      #####
    markers: {A: altar}
    role: treasure
  cells:
    map: |
      #####
      #.+.#
      #####
END
cat >expected <<'END'
cells: 5 x 3
#####
#.+.#
#####

작은 <방>: 5 x 3, treasure
##++#
#A..#
#####
A  altar
END
exits 0 migung prefabs two.yaml
same out expected
exits 0 migung prefabs two.yaml -o sheet.PNG --tile-size 4
holds sheet.PNG IHDR
exits 0 migung prefabs two.yaml --format svg
holds out "</svg>"

cp sheet.PNG earlier.png
refuses "has no prefabs" prefabs --preset classic -o sheet.PNG
same sheet.PNG earlier.png
refuses "text, png or svg" prefabs two.yaml -o sheet.json
refuses "text, png or svg" prefabs two.yaml -o sheet
refuses "tile-size" prefabs two.yaml --tile-size 0
