#!/usr/bin/env bash
# Tiled reads both formats back, and draws them. It exits with 0 on a wrong tile or a missing image,
# so only its data and its pixels count.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$PWD XDG_CONFIG_HOME=$PWD LC_ALL=C.UTF-8

# is_true FILE: the jq program on standard input holds for it. $made is the dungeon's own JSON.
is_true() {
    local program
    program=$(cat)
    jq -e --slurpfile made made.json "\$made[0] as \$made |
        def layer(\$name): .layers[] | select(.name == \$name);
        def properties: .properties | map({(.name): .value}) | add;
        $program" "$1" >/dev/null || fail "this is false of $1: $program"
}

# shows PICTURE TILE_SIZE X Y 'RED GREEN BLUE': the colour a little above the middle of a tile.
shows() {
    local red green blue
    local left=$(($3 * $2 + $2 / 2)) top=$(($4 * $2 + $2 / 4))
    read -r red green blue < <(pngtopam "$1" | pamcut "$left" "$top" 1 1 | pamtable)
    [[ "$red $green $blue" == "$5" ]] || fail "$1 has $red $green $blue at $3,$4, not $5"
}

# place_of FLOOR PATTERN: the first place where the pattern matches a row, as "X Y".
place_of() {
    jq -r --argjson floor "$1" --arg pattern "$2" 'first(.floors[$floor].tiles | to_entries[] |
        "\(.value | match($pattern).offset) \(.key)")' made.json
}

cat >recipe.yaml <<'YAML'
preset: temple
floors: {count: 2}
prefab:
  '사당 <"&">':
    map: |
      #####
      #...#
      #.A.#
      #...#
      #####
    min: 1
    markers: {A: '도깨비 "<b>" & ''c'''}
YAML
exits 0 migung generate recipe.yaml --seed 7 -o made.json

for format in tmx tmj; do
    exits 0 migung export made.json -o "미궁 <&> 1.$format"
    exits 0 tiled --export-map json "미궁 <&> 1.$format" "$format.json"
    exits 0 tmxrasterizer --hide-layer rooms --hide-layer doors "미궁 <&> 1.$format" "$format.png"
done
same tmx.json tmj.json
same tmx.png tmj.png

exits 0 migung export made.json -o run:2.tmx
exits 0 tmxrasterizer --hide-layer rooms --hide-layer doors run:2.tmx colon.png
same tmx.png colon.png

is_true tmx.json <<'JQ'
.tilesets[0] | .image == "미궁 <&> 1.tiles.png" and .tilecount == 88 and
    (.wangsets[0].wangtiles | length == 46) and
    ([.tiles[] | select(properties.collides and .objectgroup.objects[0].width == 16) | .id] ==
     [range(48), 51])
JQ
is_true tmx.json <<'JQ'
[.layers[] | [.name, .visible]] == [["floor 1", true], ["floor 2", false]]
JQ
is_true tmx.json <<'JQ'
[.layers[] | [layer("ground", "walls").data] | transpose |
    map(if .[1] > 0 then "#" else " ..,~<>"[.[0] - 48:.[0] - 47] end) | add] ==
[$made.floors[].tiles | add | split("+") | join(",")]
JQ
is_true tmx.json <<'JQ'
[.layers[] | layer("rooms").objects[] | [.type, .x, .y, .width, (properties | .role, .prefab)]] ==
[$made.floors[].rooms[] | ["room", .x * 16, .y * 16, .w * 16, .role, .prefab]]
JQ
# Importers have lost a door's type and properties to a renamed attribute.
is_true tmx.json <<'JQ'
[.layers[] | layer("doors").objects[] | [.type, .x, .y, (properties | .room, .lock, .facing)]] ==
[$made.floors[].doors[] | [.kind, .x * 16, .y * 16, .room, .lock, .facing]]
JQ
is_true tmx.json <<'JQ'
[.layers[] | layer("markers").objects[] | [.type, .x, .y, (properties | .room, .lock)]] ==
[$made.floors[].markers[] | [.kind, .x * 16, (.y + 1) * 16, .room, .lock]]
JQ
is_true tmx.json <<'JQ'
[.. | strings] | index("도깨비 \"<b>\" & 'c'") and index("사당 <\"&\">")
JQ
# What the importers of Godot and Unity need.
is_true tmx.json <<'JQ'
([.layers[] | layer("rooms", "doors").objects[] | properties |
    [.godot_node_type, .["unity:IsTrigger"]]] | unique == [["area", true]]) and
([.layers[] | layer("markers").objects[] | properties.godot_node_type] | unique == [""]) and
([.layers[].layers[].opacity] | unique == [1])
JQ

read -r x y < <(place_of 0 '#')
shows tmx.png 16 0 0 '26 31 43'
shows tmx.png 16 "$x" "$y" '75 86 110'
read -r x y < <(place_of 0 '(?<=~)~')
shows tmx.png 16 "$x" "$y" '79 157 196'
read -r x y < <(place_of 0 '(?<=,),')
shows tmx.png 16 "$x" "$y" '194 178 148'

# In this tileset of one's own, a tile's red is its number.
mkdir art maps
{
    echo P3 8 11 255
    for id in {0..87}; do echo "$id 200 100"; done
} | pamenlarge 4 | pnmtopng >art/own.png
exits 0 migung export made.json --floor 2 --tileset art/own.png --tile-size 4 -o maps/own.tmx
exits 0 tmxrasterizer --show-layer ground --show-layer walls maps/own.tmx own.png
read -r x y < <(place_of 1 '<')
shows own.png 4 "$x" "$y" '52 200 100'
# The first wall is a top left corner: open to the south-east alone, which is mask 247.
read -r x y < <(place_of 1 '#')
shows own.png 4 "$x" "$y" '44 200 100'

# repack MARGIN SPACING TAIL extruded|apart: the drawn tiles, with gaps round them.
repack() {
    pngtopam drawn.tiles.png | pamtable | awk -v margin="$1" -v spacing="$2" -v tail="$3" -v way="$4" '
        function clamp(n, high) { return n < 0 ? 0 : n > high ? high : n }
        function source(at, count,    tile, offset) {
            tile = clamp(int((at - margin + int(spacing / 2)) / (16 + spacing)), count - 1)
            offset = at - margin - tile * (16 + spacing)
            if (offset != clamp(offset, 15)) in_gap = 1
            return tile * 16 + clamp(offset, 15)
        }
        { split($0, row, "|"); for (x in row) pixel[x - 1, NR - 1] = row[x] }
        END {
            width = 2 * margin + tail + 128 + 7 * spacing
            height = 2 * margin + tail + 176 + 10 * spacing
            print "P3", width, height, 255
            for (y = 0; y < height; y++) for (x = 0; x < width; x++) {
                in_gap = 0
                colour = pixel[source(x, 8), source(y, 11)]
                print (in_gap && way == "apart" ? "255 0 255" : colour)
            }
        }' | pnmtopng >packed.png
}

# However its tiles are spaced, a tileset gives the same picture.
exits 0 migung export made.json --floor 1 -o drawn.tmx
repack 0 0 0 apart
exits 0 migung export made.json --floor 1 --tileset packed.png -o packed.tmx
exits 0 tmxrasterizer --show-layer ground --show-layer walls packed.tmx tight.png
while read -r margin spacing tail way; do
    repack "$margin" "$spacing" "$tail" "$way"
    exits 0 migung export made.json --floor 1 --tileset packed.png -o packed.tmx
    holds packed.tmx "spacing=\"$spacing\" margin=\"$margin\""
    exits 0 tmxrasterizer --show-layer ground --show-layer walls packed.tmx spaced.png
    same spaced.png tight.png
    refuses 'set tile-size to 16' export made.json --tileset packed.png --tile-size 8 -o packed.tmx
done <<'CASES'
1 2 0 extruded
2 4 0 extruded
0 1 0 apart
1 1 0 apart
3 0 0 apart
0 1 1 apart
0 2 2 apart
CASES

# Tiles of 18 make an image of the first case's size.
exits 0 migung export made.json --tile-size 18 -o wide.tmx
refuses 'set tile-size to 18' export made.json --tileset wide.tiles.png -o packed.tmx
