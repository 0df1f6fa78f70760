#!/usr/bin/env bash
# Plays examples/roguelike.c from a pipe, and reads its screens.
#
#   roguelike.sh GAME
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
game=$1

# play WORD KEYS TIMES: leaves the screens in `out`.
play() {
    for ((i = 0; i < $3; i++)); do printf '%s' "$2"; done >keys
    exits 0 "$game" "$1" <keys
    is_empty err
}

# moves GLYPH: for each turn on which the player stands still with one such goblin in view, whether
# it came nearer or went farther.
moves() {
    awk -v glyph="$1" '
        /^Depth/ {
            distance = seen == 1 ? (x - player_x) ^ 2 + (y - player_y) ^ 2 : 0
            place = $2 " " player_x " " player_y
            if (place == last_place && distance && last_distance && distance != last_distance)
                print distance < last_distance ? "nearer" : "farther"
            last_place = place; last_distance = distance; seen = 0; row = 0
            getline
            next
        }
        { row++ }
        index($0, "@") { player_x = index($0, "@"); player_y = row }
        index($0, glyph) { x = index($0, glyph); y = row; seen += gsub(glyph, "") }
    ' out
}

# mostly FILE WORD: a goblin may need to go the other way round a corner.
mostly() {
    local count
    count=$(grep -c "$2" "$1") || fail "no goblin goes $2"
    ((count * 4 > $(wc -l <"$1") * 3)) || fail "only $count of $(wc -l <"$1") moves go $2"
}

tiles_shown() {
    tr -cd '#.,' | wc -c
}

# A space takes the hinted step.
play migung ' ' 500
for news in 'You open the door.' 'You take a key.' 'You unlock the door.' \
    'You go down the stairs.' 'Depth 3' 'A goblin bites.' 'The goblin flees!'; do
    holds out "$news"
done

# A full stop waits, so that only the goblins move.
for word in one two three four five six; do
    play "$word" '    .' 60
    moves G >>chasing
    moves g >>fleeing
done
mostly chasing nearer
mostly fleeing farther

# The fog lifts as the player walks.
play migung ' ' 30
before=$(head -21 out | tiles_shown)
after=$(tail -24 out | head -21 | tiles_shown)
((before > 0 && after > before)) || fail "the map went from $before tiles to $after"

# Letters, digits and arrows are the same moves. Each word is another dungeon.
play migung hjlk 3 && mv out letters
play migung 4268 3 && same out letters
play migung $'\e[D\e[B\e[C\e[A\r\n' 3 && same out letters
play 미궁 hjlk 3
! cmp -s out letters || fail "two words gave one game"

play migung 'q ' 1
holds out 'You give up on floor 1.'
(($(grep -c ^Depth out) == 1)) || fail "the game went on after q"
