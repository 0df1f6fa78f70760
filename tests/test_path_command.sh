#!/usr/bin/env bash
# The path command, and the walk-through that generate draws.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# costs COST ARGUMENT...
costs() {
    exits 0 migung path "${@:2}" --format json
    holds out "{\"found\": true, \"cost\": $1, "
}

# finds_none TEXT ARGUMENT...
finds_none() {
    exits 1 migung path "${@:2}" --format json
    holds out '{"found": false, "cost": null, "cells": [], "expanded": '
    holds err "$1"
}

printf '%s\n' '....#.' '.##.##' '......' >map.txt
printf '%s\n' '.#' '#.' >corner.txt
printf '%s\n' '...' '...' >open.txt

for method in auto astar jps; do
    costs 0 map.txt --from 1,0 --to 1,0 --method $method
    holds out '"cells": [[1, 0]]'
    costs 60 map.txt --from 0,0 --to 4,2 --method $method
    costs 1414 open.txt --from 0,0 --to 1,1 --costs 1000,1414 --method $method
    finds_none 'no path from 0,0 to 1,1' corner.txt --from 0,0 --to 1,1 --method $method
    finds_none 'the goal is blocked' map.txt --from 0,0 --to 1,1 --method $method
    finds_none 'no path' map.txt --from 0,0 --to 5,0 --method $method
done
costs 24 - --from 0,0 --to 2,1 <open.txt
costs 30 open.txt --from 0,0 --to 2,1 --moves 4 --heuristic manhattan

# shellcheck disable=SC2016
printf '%s\n' '#####' '#S$E#' '#####' >secret.txt
finds_none 'stay shut without --secret-doors' secret.txt --from start --to exit
costs 20 secret.txt --from start --to exit --secret-doors
costs 20 secret.txt --from start --to exit --open 'SE$'
finds_none 'no path' secret.txt --from start --to exit --open SE --secret-doors

refuses '--to 6,0 is off the map' path map.txt --from 0,0 --to 6,0
refuses '--from -1,0 is off the map' path map.txt --from -1,0 --to 0,0
refuses 'both --from and --to' path map.txt --from 0,0
refuses 'marks no exit' path map.txt --from 0,0 --to exit
refuses 'missing.txt: cannot read' path missing.txt --from 0,0 --to 0,0
for place in 1 '1,' 1,2x 1.5,2 1,0,1,1 4294967296,0 start,x ''; do
    refuses 'must be X,Y' path map.txt --from "$place" --to 0,0
done
for flag in method=best heuristic=none moves=6 costs=10 keys=64 floor=2; do
    refuses "${flag%=*}" path map.txt --from 0,0 --to 0,0 "--$flag"
done

# Characters that can be read two ways
printf '%s\n' '#####' '#S E#' '#####' >maze.txt
finds_none "spaces were read as solid rock; if they are floor, add --open ' SE'" \
    maze.txt --from start --to exit
holds err 'maze.txt:2:3: warning: '
costs 20 maze.txt --from start --to exit --open ' SE' --strict
refuses 'add its S or < to --open' path maze.txt --from start --to exit --open ' '
printf '%s\n' '.x.c' '.x.c' >vault.txt
costs 20 vault.txt --from 0,0 --to 2,0
holds err 'the letters "cx" were read as open cells'
holds err "--open '.'"
refuses '--strict' path vault.txt --from 0,0 --to 2,0 --strict
refuses '--strict' path vault.txt --scen <(echo version 1) --strict
finds_none 'no path' vault.txt --from 0,0 --to 2,0 --open .
refuses '--open must list' path vault.txt --from 0,0 --to 2,0 --open ''
costs 20 - --from start --to exit <<<'S.E.S'
holds err 'marks 2 starts, and the one at 0,0 was taken'
printf '%s\n' 'height 1' 'width 3' map ... >untyped.map
costs 20 untyped.map --from 0,0 --to 2,0
refuses 'drop --open' path untyped.map --from 0,0 --to 2,0 --open .

# A file of the wrong kind
migung generate --seed 1 --tile-size 1 -o picture.png
migung generate --seed 1 --legend never -o walled.txt
echo 'map.width: 40' >recipe.yaml
echo '{"map": {"width": 40}}' >recipe.json
echo 'version 1' >empty.scen
for file in picture.png recipe.yaml empty.scen; do
    refuses 'a map is dungeon JSON, a text map or a Moving AI map' path $file --from 0,0 --to 0,0
    exits 1 grep UTF-8 <<<"$(cat err)"
done
for file in picture.png map.txt untyped.map recipe.yaml recipe.json /dev/null; do
    refuses 'expected dungeon JSON' check $file
    refuses 'expected dungeon JSON' export $file
done
for file in picture.png map.txt walled.txt untyped.map; do
    refuses 'a recipe is' generate $file
done
refuses 'a Moving AI scenario starts' path map.txt --scen picture.png
printf '\xFF\xFE.\0' >wide.txt
refuses 'this is UTF-16; save it as UTF-8' path wide.txt --from 0,0 --to 0,0

# Drawings
exits 0 migung path map.txt --from 0,2 --to 5,2
holds out '******'
holds out 'cost 50, cells 6'
exits 1 migung path map.txt --from 0,0 --to 5,0 --method astar --explored
holds out '::::#.'
for format in png svg; do
    exits 0 migung path map.txt --from 0,0 --to 4,2 -o plain.$format
    exits 0 migung path map.txt --from 0,0 --to 4,2 --format $format
    same out plain.$format
    exits 1 migung path map.txt --from 0,0 --to 5,0 -o plain.$format
    exits 0 migung path map.txt --from 0,0 --to 4,2 --format $format
    same out plain.$format
    exits 0 migung path map.txt --from 0,0 --to 4,2 --format $format --legend never -o a
    exits 0 migung path map.txt --from 0,0 --to 4,2 --format $format --legend never -o b --explored
    exits 1 cmp a b
done
refuses 'text, json, png or svg' path map.txt --from 0,0 --to 0,0 -o path.gif

# Scenarios
printf '%s\n' 'version 1' '0 m 6 3 0 0 4 2 6' '0 m 6 3 0 0 5 0 0' '0 m 6 3 3 1 3 1 0' >map.scen
exits 0 migung path map.txt --scen map.scen
printf '%s\n' 60 none 0 >wanted
same out wanted
echo '0 m 6 3 0 0 6 0 0' >>map.scen
refuses 'map.scen:5:13: goal x is "6"' path map.txt --scen map.scen
refuses 'for one path' path map.txt --scen map.scen --from 0,0

# Dungeons: a route costs the sum of its floors, and a floor costs the same as text.
migung generate --seed 7 --set floors.count=3 --set locks.count=2 -o level.json
total=0
for floor in 1 2 3; do
    migung export level.json --floor $floor -o floor.txt
    read -r _ cost _ < <(migung path floor.txt --from start --to exit -o drawn.txt)
    costs "${cost%,}" level.json --floor $floor --from start --to exit
    costs "${cost%,}" level.json --from start,$floor --to exit,$floor --keys 0,1
    total=$((total + ${cost%,}))
done
costs $total level.json --from start --to exit
holds out '"floors": [0, 0, '
holds out ', 2, 2]}'
finds_none 'with these keys' level.json --from start --to exit --keys none
finds_none 'with these keys' floor.txt --from start --to exit --keys none
refuses 'the map has 3' path level.json --from start --to 1,1,4
refuses 'add --floor' path level.json --from start --to exit --explored
sed 's/"hash": "[0-9a-f]*"/"hash": "0000000000000000"/' level.json >edited.json
refuses 'remove the hash' path edited.json --from start --to exit

# The walk-through covers only open tiles, and is the same from generate and export.
exits 0 migung export level.json --route
holds out '*  route'
migung generate --seed 7 --set floors.count=3 --set locks.count=2 --route >generated.txt
same out generated.txt
migung export level.json --legend never | tr ',+' '.' >bare.txt
migung export level.json --legend never --route >routed.txt
holds routed.txt '**'
tr ',+*' '.' <routed.txt >wiped.txt
same wiped.txt bare.txt
migung export level.json --legend never --tile-size 4 -o a.png
migung export level.json --legend never --tile-size 4 -o b.png --route
exits 1 cmp a.png b.png

# A flow: two small locks and a named one on the way out, and a one-way door back to the start.
cat >flow.yaml <<'YAML'
edition: 2
flow:
  vaults:
    map: |
      start[key] ---|lock| first[plain, key] ---|lock| second[plain, key 금] ---|lock 금| exit
      exit --> start
YAML
migung generate flow.yaml --seed 1 -o flow.json
out_of_flow=(flow.json --from start --to exit)
read -r _ cost _ < <(migung path "${out_of_flow[@]}" -o drawn.txt)
costs "${cost%,}" "${out_of_flow[@]}" --small-keys 2
costs "${cost%,}" "${out_of_flow[@]}" --small-keys 2 --smooth
costs "${cost%,}" "${out_of_flow[@]}" --small-keys 1 --keys '0, 금 ' --method jps
finds_none 'with these keys' "${out_of_flow[@]}" --small-keys 1
finds_none 'one-way doors lead only' "${out_of_flow[@]}" --small-keys 3 --keys none
exits 0 migung path flow.json --from exit --to start --keys none
refuses "names of the map's keys" path "${out_of_flow[@]}" --keys boss
refuses '0 or more' path "${out_of_flow[@]}" --small-keys=-1
refuses 'for one path' path map.txt --scen map.scen --small-keys 1

# The settings of the search.
printf '%s\n' '...#' >short.txt
exits 1 migung path short.txt --from 0,0 --to 3,0 --nearest --format json
holds out '{"found": false, "cost": 20, "cells": [[0, 0], [1, 0], [2, 0]], '
exits 1 migung path short.txt --from 0,0 --to 3,0 --nearest
holds out 'cost 20, cells 3'
costs 30 short.txt --from 3,0 --to 0,0 --blocked-ends
costs 14 corner.txt --from 0,0 --to 1,1 --cut-corners --method jps
costs 60 map.txt --from 0,0 --to 4,2 --reach 60
finds_none 'more than --reach' map.txt --from 0,0 --to 4,2 --reach 59
costs 10 open.txt --from 0,0 --to 1,0 --size 2
finds_none 'does not fit at the goal' open.txt --from 0,0 --to 2,0 --size 2
costs 24 open.txt --from 0,0 --to 2,1 --smooth
holds out '"waypoints": [[0, 0], [2, 1]]}'
exits 1 migung path corner.txt --from 1,0 --to 0,0 --smooth --format json
holds out '"waypoints": []}'
refuses 'from 1 to 64' path open.txt --from 0,0 --to 1,0 --size 0
refuses 'such as 2' path open.txt --from 0,0 --to 1,0 --size 2x2
refuses '0 or more' path open.txt --from 0,0 --to 1,0 --reach=-1
refuses 'add --format json' path open.txt --from 0,0 --to 1,0 --smooth
refuses 'for one path' path map.txt --scen map.scen --nearest

# Over several floors, the reach is for the whole route, and the nearest cell may be on any floor.
migung generate --set floors.count=2 --seed 1 -o floors.json
down=(floors.json --from start --to exit)
read -r _ cost _ < <(migung path "${down[@]}" -o drawn.txt)
cost=${cost%,}
costs "$cost" "${down[@]}" --reach "$cost" --smooth
holds out '"waypoint_floors": [0, '
finds_none 'more than --reach' "${down[@]}" --reach $((cost - 1))
exits 1 migung path "${down[@]}" --reach $((cost - 1)) --nearest --format json
holds out ', 1, 1]}'
