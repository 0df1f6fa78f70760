#!/usr/bin/env bash
# PDF, as poppler reads and draws it.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

# open_pdf ARGUMENT...: leaves level.pdf, and poppler's account of it in `info` and `text`.
open_pdf() {
    exits 0 migung generate --seed 7 "$@" -o level.pdf
    pdfinfo level.pdf >info 2>err
    pdftotext -raw level.pdf text 2>>err
    is_empty err
}

page_count() {
    awk '/^Pages:/ { print $2 }' info
}

# The first page's mean darkness, in percent.
ink() {
    pdftoppm -gray -r 50 -l 1 level.pdf | tail -n +4 | od -An -v -tu1 -w1 |
        awk '{ sum += 255 - $1 } END { printf "%d\n", sum / NR / 2.55 }'
}

# Real paper, turned to fit.
open_pdf
holds info '841.89 x 595.276 pts (A4)'
holds info 'Dungeon, seed 7'
open_pdf --paper letter --set map.width=40 --set map.height=60
holds info '612 x 792 pts (letter)'
refuses 'a4 or letter' generate --paper a5 -o level.pdf
refuses 'auto, screen or print' generate --style sepia -o level.pdf

# A page a floor, which a short key shares.
small=(--code 'map.width=28&map.height=24&rooms.count=3&floors.count=3')
open_pdf "${small[@]}"
(($(page_count) == 3)) || fail "3 small floors took $(page_count) pages"
holds text 'Floor 3 of 3'
open_pdf "${small[@]}" --floor 2
(($(page_count) == 1)) || fail "one floor took $(page_count) pages"
holds text 'Floor 2 of 3'

# A long key goes on, and loses no room.
open_pdf --code 'map.width=200&map.height=160&rooms.count=120&locks.count=2'
(($(page_count) > 2)) || fail "the key of 120 rooms did not continue"
pdftotext -raw -f 2 level.pdf - | tr -d '\f' | grep -E '^[0-9]+ [a-z]+ room' | cut -d ' ' -f 1 >numbers
seq 120 >expected
same numbers expected
holds text 'key B'
holds text '(lock B)'
holds text 'Its key is in room'

# The print style is drawn, and saves ink.
open_pdf --preset temple --style screen
on_screen=$(ink)
open_pdf --preset temple --route
holds text route
in_print=$(ink)
((in_print >= 2 && in_print * 4 < on_screen)) || fail "ink: $in_print% against $on_screen%"

# The players' copy has no key.
open_pdf --preset temple --secrets never
(($(page_count) == 1)) || fail "the players' copy has a key"
! grep -qE 'monster|lock' text || fail "the players' copy tells a secret"

# The same bytes later, and from a saved dungeon.
open_pdf --preset crypt
migung generate --preset crypt --seed 7 -o level.json
sleep 1
migung export level.json -o again.pdf
same level.pdf again.pdf

# Names stay text, and one that is wider than a column is all there.
long=$(printf 'Wx%.0s' {1..60})
names=('보물 상자' '"a" <b> & (c\)' '100%s' "$long")
spawns=()
for name in "${names[@]}"; do
    spawns+=(--set "spawn.$name.count=1")
done
open_pdf "${spawns[@]}" --legend never
tr -d '\n' <text >joined
for name in "${names[@]}"; do
    holds joined "$name"
done

# Titles and notes reach the heading and the key, whole. Like doors are counted.
title="용의 <굴> & 100%s $(printf 'of the long hall %.0s' {1..10})end"
note="\"Knock\" (twice).
$(printf '문이 열린다 %.0s' {1..40})$long"
noted=(--preset hub --set "title=$title" --set "flow.hub.note.shop=$note"
    --set $'prefab.c.map=...........\n#+###+###+#\n...........' --set prefab.c.walled=true
    --set prefab.c.min=1 --set 'prefab.c.title=The "Cells"' --set prefab.c.note=Rats.
    --set corridors.width=1)
open_pdf "${noted[@]}"
tr -d ' \n' <text >joined
for words in "$title, seed 7" "$note" 'The "Cells"' Rats. '(3).'; do
    holds joined "$(tr -d ' \n' <<<"$words")"
done
open_pdf "${noted[@]}" --players
holds text '용의 <굴>'
! grep -qE 'Knock|Rats|Cells|seed|exit' text || fail "the players' copy tells too much"
