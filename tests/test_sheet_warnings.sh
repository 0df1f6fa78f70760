#!/usr/bin/env bash
# A sheet of prefabs warns of a name that no font can draw.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

unassigned=$'\xF3\xA0\x82\x80'
hall=prefab.hall$unassigned.map=$'#####\n#...#\n#...#\n#...#\n#####'

refuses 'U+E0080 is drawn as a box' prefabs --set "$hall" --strict -o sheet.png
[[ ! -e sheet.png ]] || fail "a refused sheet was written"
exits 0 migung prefabs --set "$hall" -o sheet.png
holds err 'U+E0080 is drawn as a box'
exits 0 migung prefabs --preset temple --strict -o sheet.png
is_empty err
