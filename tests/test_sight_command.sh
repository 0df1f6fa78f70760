#!/usr/bin/env bash
# The sight command.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# sees CELLS ARGUMENT...
sees() {
    exits 0 migung sight "${@:2}" --format json
    holds out "{\"cells\": [$1]}"
}

printf '%s\n' '#########' '#S..#...#' '#.~.=..E#' '#########' >map.txt
printf '%s\n' '#####' '#@..#' '#.~.+' '#####' >wanted.txt
exits 0 migung sight map.txt --from start --strict
same out wanted.txt
exits 0 migung sight - --from 1,1 -o view.txt <map.txt
same view.txt wanted.txt
sees '[1, 0], [0, 1], [1, 1], [2, 1], [1, 2]' map.txt --from 1,1 --radius 1
exits 0 migung sight map.txt --from 1,1 --radius 1 -o view.json
holds view.json '{"cells": [[1, 0], '

# shellcheck disable=SC2016
printf '%s\r\n' '.~$.#.' >row.txt
sees '[0, 0], [1, 0], [2, 0]' row.txt --from 0,0
sees '[0, 0], [1, 0]' row.txt --from 0,0 --open .
sees '[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]' row.txt --from 0,0 --open '.~$'
sees '[2, 0], [3, 0], [4, 0], [5, 0]' row.txt --from 4,0

migung generate --seed 7 --set floors.count=2 -o level.json
exits 0 migung sight level.json --from exit,2 -o second.txt
exits 0 migung sight level.json --from exit --floor 2
same out second.txt
exits 0 migung sight level.json --from exit --floor 1
cmp -s out second.txt && fail "both floors gave one view"

refuses 'sight needs --from' sight map.txt
refuses '--from 9,0 is off the map' sight map.txt --from 9,0
refuses 'names floor 3' sight level.json --from start,3
refuses 'missing.txt: cannot read' sight missing.txt --from 0,0
refuses 'text or json' sight map.txt --from 1,1 -o view.png
refuses 'map.txt' sight map.txt --from 1,1 -o map.txt
for radius in -1 1.5 far 2147483648 ''; do
    refuses '--radius is' sight map.txt --from 1,1 --radius "$radius"
done
