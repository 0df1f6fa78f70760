#!/usr/bin/env bash
# Makes each target's first inputs and its dictionary, from the command and the project's recipes.
#
#   tests/fuzz/seeds.sh COMMAND FOLDER
set -euo pipefail

migung=$(realpath "$1")
recipes=$(realpath "$(dirname "$0")/../../recipes")
mkdir -p "$2"/{values,code,prefab,flow,dungeon,map,sweep,generate}
cd "$2"

small='map.width=24&map.height=12&split.min_width=7&split.min_height=6'
small+='&rooms.margin_x=1&rooms.margin_y=1'
vault='prefab.vault.map=%23%23%2B%23%23%0A%23A.~%23%0A%23%2B%23%23%23%0A%23..~%23%0A%23%23%23%23%23'
vault+='&prefab.vault.markers.A=%EC%A0%9C%EB%8B%A8&prefab.vault.min=1&prefab.vault.role=treasure'
small_codes=("$small" "$small&locks.count=1&corridors.loops=1"
    "$small&corridors.width=2&spawn.rat.count=1..3&spawn.rat.place=wall"
    "$small&floors.count=2&rooms.count=3,2&locks.count=1" "$small&rooms.count=3&$vault")

# Saves standard input as a target's next input.
count=0
save() {
    count=$((count + 1))
    cat >"$1/$count"
}

# dictionary TARGET WORD...
dictionary() {
    printf '"%s"\n' "${@:2}" '\xEF\xBB\xBF' '\xEB\xAF\xB8' '\x0D\x0A' 2147483647 >"$1.dict"
}

recipe_seeds() {
    local recipe pair value
    for recipe in "$recipes"/*.yaml; do
        "$migung" code "$recipe"
    done | tr '&' '\n' | sort -u -t = -k 1,1 >pairs
    while read -r pair; do
        printf -v value '%b' "${pair//%/\\x}"
        case $pair in
        flow.*.map=*) save flow < <(printf '%s\n' "${value#*=}") ;;
        piece.*.map=*) save flow < <(printf 'start ---|piece=a| exit\0%s\n' "${value#*=}") ;;
        *.map=*) save prefab < <(printf '%s\n' "${value#*=}") ;;
        *) save values < <(printf '%s' "$value") ;;
        esac
    done <pairs
    for value in "${small_codes[@]}" 'preset=classic&map.width=64' \
        'edition=2&floors.first=300&floors.entry=3,4&tier.a.floors=2..256,300..&tier.a.rooms.count=4,5'; do
        save code < <(printf '%s' "$value")
    done
    for value in 18446744073709551615 '[3, 4]' '1,4..256,999999..' tier.a.rooms.count=4,5; do
        save values < <(printf '%s' "$value")
    done

    local keys presets
    mapfile -t keys < <("$migung" options | grep -oE '^[a-z]+\.[A-Za-z_.]+' |
        sed 's/LETTER/A/; s/KEY/rooms.count/')
    keys+=(edition)
    mapfile -t presets < <("$migung" presets | cut -d ' ' -f 1)
    dictionary values "${keys[@]/%/=}" .. true false all none start exit key dead_end \
        floor wall water door secret ' with '
    dictionary code "${keys[@]/%/=}" "${presets[@]/#/preset=}" .. % %0A %23 %2B %00 '&'
    dictionary flow start exit in out ' --- ' ' --> ' ' -.- ' '|lock|' '|lock a|' '[key]' '[key a]' \
        '|1..2|' '|piece=way|' '[piece=nook]' size=9 'graph LR' ';' %% '\x0A' '\x00'
    dictionary prefab '###' '#+#' '#.#' '++' '...' '~' '_' '<' '>' '#s#' '#d#' w x m '\x0A'
}

dungeon_seeds() {
    local code fields
    for code in "${small_codes[@]}"; do
        "$migung" generate --code "$code" --seed 1 --format json -o whole.json
        save dungeon < <(sed '/"hash"/d' whole.json) # a hash would refuse every change
        save map < <("$migung" export whole.json --floor 1 --format text)
    done
    save dungeon <whole.json
    mapfile -t fields < <(grep -ohE '"[a-z_]+"' dungeon/* | sort -u | sed 's/"/\\"/g')
    dictionary dungeon "${fields[@]}" null true false -1 1e9 '\\u0000' '\\n' '[]' '{}'
}

# A zero byte parts a map from its scenario.
map_seeds() {
    local map='type octile\nheight 3\nwidth 4\nmap\n.@.G\n.TS.\n..W.\n'
    local queries='0\ta.map\t4\t3\t0\t0\t1\t2\t3\n1 a.map 4 3 2 0 3 1 1.41421356\n'
    save map < <(printf '%b\0%b' "$map" "version 1\n$queries")
    dictionary map 'type octile' height width map 'version 1' '\x00' '\x09' 1e308 nan 8192
}

sweep_seeds() {
    local metrics metric
    mapfile -t metrics < <("$migung" sweep --seeds 1 2>/dev/null | sed -n '1s/,/\n/gp')
    for metric in "${metrics[@]}"; do
        save sweep < <(printf '%s >= 0.25' "$metric")
    done
    save sweep < <(printf 1..18446744073709551615)
    dictionary sweep "${metrics[@]}" '<=' '>=' '==' '!=' ..
}

# The first byte picks a preset, and the rest are any choices at all.
generate_seeds() {
    local preset
    for ((preset = 0; preset <= $("$migung" presets | wc -l); preset++)); do
        save generate < <(printf '%b' "\\x$(printf %02x "$preset")" && head -c 512 /dev/zero)
    done
    dictionary generate '\x01\x00\x01' '\x01\x01\x02' '\x01\x1F'
}

recipe_seeds
dungeon_seeds
map_seeds
sweep_seeds
generate_seeds
