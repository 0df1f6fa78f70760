#!/usr/bin/env bash
# migung sweep: rows, conditions, the summary, the sheet, threads and signals.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

small=(--code 'map.width=44&map.height=32&locks.count=1')
top=18446744073709551615

seeds_are() {
    [[ $(tail -n +2 out | cut -d , -f 1 | xargs) == "$1" ]] || fail "the seeds are not $1: $(cat out)"
}

# A row a seed, with both ends, and no overflow at the top.
exits 0 migung sweep --seeds 0..2 --set rooms.count=7
holds out seed,rooms,floor_share,loops,dead_ends,corridor_length,corridor_bends,route_length,backtrack_share
holds out 2,7,0.
holds err '3 seeds: 3 sound, 0 refused'
seeds_are '0 1 2'
exits 0 migung sweep --seeds 5
seeds_are 5
exits 0 migung sweep --seeds "${top%5}4..$top"
seeds_are "${top%5}4 $top"
echo 'rooms: {count: 9}' >'my 미궁.yaml'
exits 0 migung sweep 'my 미궁.yaml' --seeds 1..1
holds out 1,9,

# Threads change nothing.
for threads in 1 2 5; do
    exits 0 migung sweep "${small[@]}" --seeds 1..200 --threads "$threads" -o "$threads.csv" \
        --sheet "$threads.png" --sheet-count 3 --tile-size 2 --route
    is_empty out
    mv err "$threads.txt"
    for kind in csv png txt; do
        same "1.$kind" "$threads.$kind"
    done
done
holds 1.png PNG

# The summary agrees with the rows.
wanted=$(awk -F , 'NR > 1 { sum += $8; if (!min || $8 < min) min = $8; if ($8 > max) max = $8 }
    END { printf "%d %.1f %d", min, sum / (NR - 1), max }' 1.csv)
[[ $(awk '$1 == "route_length" { print $2, $3, $4 }' 1.txt) == "$wanted" ]] ||
    fail "the summary of route_length is not $wanted: $(cat 1.txt)"

# keeps AWK_CONDITION FLAG...
keeps() {
    exits 0 migung sweep "${small[@]}" --seeds 1..200 "${@:2}"
    awk -F , "NR == 1 || ($1)" 1.csv >wanted.csv
    same out wanted.csv
}
IFS=, read -r _ rooms share _ < <(sed -n 2p 1.csv)
for sign in '<=' '==' '!=' '>='; do
    keeps "\$2 $sign $rooms" --where "rooms$sign$rooms"
done
keeps "\$3 == $share" --where " floor_share = ${share#0} "
keeps "\$8 > 50.5 && \$5 < 3" --where 'route_length>50.5' --where 'dead_ends<3'

# No match is a negative answer, and draws nothing.
exits 1 migung sweep --seeds 1..5 --where 'rooms>999' --sheet 1.png
holds err 'no seed matched'
seeds_are ''
same 1.png 2.png

# Refusals are counted by cause, and have no row.
tight=(--code 'map.width=40&map.height=20&split.stop_chance=0.9&split.range=1&rooms.count=8')
exits 1 migung sweep "${tight[@]}" --seeds 1..3
holds err '3 refused over rooms.count, such as seed 1:'
holds err 'every seed was refused'
exits 0 migung sweep --seeds 1..30 --set rooms.count=30
holds err "$((31 - $(wc -l <out))) refused over rooms.count"

# Mistakes.
bad_where() {
    refuses "$1" sweep --seeds 1..2 --where "$2"
    holds err backtrack_share
}
bad_where "did you mean 'dead_ends'" 'dead-ends<3'
bad_where "no metric '방'" '방>3'
bad_where 'start with a metric' ''
bad_where 'start with a metric' '12<rooms'
bad_where 'keep the quotes' rooms
bad_where 'the comparison must be' 'rooms=>3'
bad_where 'a number must follow' 'rooms>'
bad_where "'0,3' is not a number" 'floor_share>0,3'
bad_where 'is not a number' 'floor_share>0.1234'
bad_where 'is not a number' "rooms>$top$top$top$top"
bad_where 'is not a number' "rooms>8$(printf '\x96%.0s' {1..70})"
bad_where 'there is no metric' "rooms$(printf '\x96%.0s' {1..70})>8"
bad_where 'from 0 to 1' 'floor_share>30'
bad_where 'its own --where' 'rooms>3 and loops>1'
for range in '' .. 1.. ..5 1...5 1-5 -1..5 1..2..3 "0..${top%5}6"; do
    refuses 'a range reads like 1..1000' sweep --seeds="$range"
done
refuses 'runs backwards' sweep --seeds 9..3
holds err backtrack_share
refuses 'needs a range' sweep
refuses 'from 1 to 1024' sweep --seeds 1 --threads 0
refuses 'end its name in .png' sweep --seeds 1 --sheet sheet.jpg
refuses 'folder does not exist' sweep --seeds 1 --sheet missing/sheet.png
refuses 'add --sheet' sweep --seeds 1 --route
refuses 'from 1 to 1' sweep --seeds 1 --sheet sheet.png --floor 2
refuses 'would fit' sweep --seeds 1..9 --sheet sheet.png --tile-size 256 -o rows.csv
refuses 'would fit' sweep --seeds 1..9 --sheet sheet.png --tile-size 256 # before any row

# A reader that leaves ends even an endless sweep.
exits 2 bash -o pipefail -c "migung sweep --seeds 0..$top | head -n 1"

# interrupt SIGNAL CODE FLAG...: stops an endless sweep once it has written rows somewhere.
interrupt() {
    mkdir "$1"
    (cd "$1" && exec migung sweep "${small[@]}" --seeds "1..$top" "${@:3}" >piped.csv 2>../err) &
    local sweep=$! code=0
    until grep -rqs '^1,' "$1"; do
        kill -0 "$sweep" || fail "the sweep ended early: $(cat err)"
        sleep 0.05
    done
    kill -s "$1" "$sweep"
    wait "$sweep" || code=$?
    ((code == $2)) || fail "after SIG$1, the code was $code"
    cat "$1"/*.csv >stopped.csv
    cp err advice
    local next
    next=$(sed -n 's/.*to go on, use --seeds \([0-9]*\)\.\..*/\1/p' err)
    exits 0 migung sweep "${small[@]}" --seeds "1..$((next - 1))"
    same out stopped.csv

    # Going on as it says adds to the rows.
    holds advice "--seeds $next..$top --append"
    exits 0 migung sweep "${small[@]}" --seeds "$next..$((next + 4))" --append -o stopped.csv
    exits 0 migung sweep "${small[@]}" --seeds "1..$((next + 4))"
    same out stopped.csv
    [[ -z $(find "$1" -name '*.tmp') ]] || fail "a temporary file was left"
}
interrupt INT 130 -o rows.csv --sheet sheet.png --sheet-count 1
holds INT/sheet.png PNG
interrupt TERM 143
interrupt HUP 129 -o rows.csv

# --append starts a file, adds to a stream or to what a spreadsheet saved, and repeats no seed.
migung sweep --seeds 1..6 -o whole.csv 2>err
exits 0 migung sweep --seeds 1..3 --append -o parts.csv
cp parts.csv first.csv
refuses 'already has seed 3' sweep --seeds 3..6 --append -o parts.csv
refuses 'cannot add to a sheet' sweep --seeds 4..6 --append -o parts.csv --sheet 1.png
same parts.csv first.csv
for output in - /dev/stdout; do
    cp first.csv parts.csv
    migung sweep --seeds 4..6 --append -o "$output" >>parts.csv 2>err
    same parts.csv whole.csv
done
printf '\xEF\xBB\xBF%s' "$(sed $'s/$/\r/' first.csv)" >parts.csv
exits 0 migung sweep --seeds 4..6 --append -o parts.csv
same parts.csv whole.csv
refuses "this sweep's columns" sweep --seeds 4..6 --append -o 1.txt

# Threads that cannot start, here for want of room for their stacks. Only GCC's OpenMP exits.
if ldd "$command_dir/migung" 2>/dev/null | grep libgomp >/dev/null; then
    OMP_STACKSIZE=900000G refuses 'cannot start 4 threads' \
        sweep --seeds 1..9 --threads 4 -o parts.csv --sheet new.png
    same parts.csv whole.csv
fi
[[ -z $(find . -name '*.tmp') ]] || fail "a temporary file was left"

# Only a terminal gets the bar. `script` provides one.
! grep -q 'kept,' 1.txt || fail 'a file got the progress bar'
if script --version 2>/dev/null | grep -q util-linux; then
    TERM=xterm exits 0 script -qec 'migung sweep --seeds 1..20 -o rows.csv' /dev/null </dev/null
    holds out '100%  20 kept'
fi
