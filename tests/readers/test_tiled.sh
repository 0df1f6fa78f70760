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
