#!/usr/bin/env bash
# A cave with terrain and a building, as Tiled, poppler and netpbm read them.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD XDG_CONFIG_HOME=$PWD LC_ALL=C.UTF-8

exits 0 migung generate "$source_dir/tests/readers/cave.yaml" --seed 7 -o cave.json
exits 0 migung generate --preset manor --seed 7 --floor 1 -o manor.json

# is_true NAME: the jq program on standard input holds for Tiled's reading of that dungeon.
is_true() {
    local program
    program=$(cat)
    jq -e --slurpfile made "$1.json" "\$made[0] as \$made |
        def layer(\$name): .layers[] | select(.name == \$name);
        def properties: .properties | map({(.name): .value}) | add;
        $program" "$1-tmx.json" >/dev/null || fail "this is false of $1: $program"
}

# amid LETTER: "X Y" of a tile of the cave whose eight neighbours have that terrain too.
amid() {
    jq -r --arg run "$1$1$1" '.floors[0].terrain as $rows | first(
        range(1; .height - 1) as $y | range(1; .width - 1) as $x |
        select([$rows[$y - 1:$y + 2][][$x - 1:$x + 2]] | unique == [$run]) | "\($x) \($y)")' cave.json
}

# shows PICTURE TILE_SIZE BORDER LETTER CHANNEL: red (0), green (1) or blue (2) leads in that terrain.
shows() {
    local x y color
    read -r x y < <(amid "$4")
    read -r -a color < <(pngtopam "$1" | pamcut $(((x + $3) * $2)) $(((y + $3) * $2)) "$2" "$2" |
        pamscale -quiet -width 1 -height 1 | pamtable)
    ((color[$5] > color[($5 + 1) % 3] + 15 && color[$5] > color[($5 + 2) % 3] + 15)) ||
        fail "$1 has the colour ${color[*]} at $x,$y, amid the terrain $4"
}

shows_terrain() {
    shows "$@" b 0
    shows "$@" c 1
    shows "$@" d 2
}

for name in cave manor; do
    for format in tmx tmj; do
        exits 0 migung export "$name.json" -o "$name.$format"
        exits 0 tiled --export-map json "$name.$format" "$name-$format.json"
    done
    same "$name-tmx.json" "$name-tmj.json"
    is_true "$name" <<'JQ'
[layer("rooms").objects[] | properties.shape] == [$made.floors[0].rooms[].shape] and
[layer("doors").objects[] | properties.other_room] == [$made.floors[0].doors[].other_room] and
any($made.floors[0].doors[]; .other_room) and .nextlayerid == (.layers | length) + 1
JQ
done
is_true cave <<'JQ'
(layer("terrain").data | map([. - 88, 0] | max | ".abcde"[.:. + 1]) | add) ==
    ($made.floors[0].terrain | add) and
[.tilesets[1].tiles[] | properties | [.terrain, .cost]] == [$made.terrains[] | [.name, .cost]]
JQ
exits 0 tmxrasterizer --show-layer ground --show-layer terrain cave.tmx tiled.png
shows_terrain tiled.png 16 0

# A tileset of 8 x 11 serves as ever, and the terrain's is never drawn over it.
cp cave.tiles.png own.png
exits 0 migung export cave.json --tileset own.png -o mine.tmx
exits 0 tmxrasterizer --show-layer ground --show-layer terrain mine.tmx mine.png
same tiled.png mine.png
cp own.png mine.terrain.png
refuses 'is your tileset' export cave.json --tileset mine.terrain.png -o mine.tmx
same own.png mine.terrain.png

exits 0 migung export cave.json -o cave.png
shows_terrain cave.png 16 1
exits 0 migung export cave.json --tile-size 20 -o cave.uvtt
jq -r .image cave.uvtt | base64 -d >tabletop.png
shows_terrain tabletop.png 20 0

# The key names terrain and shapes, and lists a shared door under both of its rooms.
exits 0 migung export cave.json -o cave.pdf
pdftotext -raw cave.pdf text
holds text '(cave)'
holds text 'Terrain:'
holds text '(cost 3)'
exits 0 migung export manor.json -o manor.pdf
pdftotext -raw manor.pdf - | tr '\n\f' '  ' >text
while read -r phrase; do
    holds text "$phrase"
done < <(jq -r '{north: ["North", "South"], east: ["East", "West"], south: ["South", "North"],
    west: ["West", "East"]} as $sides | .floors[0].doors[] | select(.other_room and .kind == "door") |
    "\($sides[.facing][0]) door to \(.other_room + 1).", "\($sides[.facing][1]) door to \(.room + 1)."
' manor.json)

# Text names each kind, and is still a map to find paths on.
exits 0 migung export cave.json -o cave.txt
holds cave.txt '~  lava'
holds cave.txt '"  moss'
exits 0 migung path cave.txt --from start --to exit
