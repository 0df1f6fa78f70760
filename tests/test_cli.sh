#!/usr/bin/env bash
# The command's flags, recipe sources, streams and exit codes.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# Help and version.
exits 0 migung --version
holds out "migung $(sed -n 's/^#define MIGUNG_VERSION "\(.*\)"/\1/p' "$source_dir/include/migung.h")"
refuses 'Usage: migung COMMAND'
exits 0 migung --help
commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' out)
[[ $commands == generate* ]] || fail "the overview lists no commands"
for command in $commands; do
    exits 0 migung "$command" --help
    holds out "Usage: migung $command"
    holds out 'Examples:'
    is_empty err
    migung help "$command" >topic
    same out topic
done

# Mistakes on the command line.
refuses "did you mean 'generate'" genrate
refuses "did you mean 'check'" help chekc
refuses "did you mean '--version'" --verison
refuses 'lists them' zzzzzzzz
refuses "'미궁???[2J'" $'미궁\xFF\n\e[2J'
refuses "did you mean '--seed'" generate --sede 7
refuses "did you mean '--seed'" generate -seed 7
refuses "did you mean '--format'" generate --form=json
refuses "no flag '--seed'" check level.json --seed 7
refuses '--seed needs a value' generate --seed
refuses '-o needs a value' generate -o
refuses '--help takes no value' generate --help=1
refuses "'a.yaml' and 'b.yaml'" generate a.yaml b.yaml
refuses 'needs a DUNGEON' export
refuses 'KEY=VALUE' generate --set rooms.count
refuses 'rooms.count' generate --set rooms.cuont=3
refuses 'gif' generate --format gif
refuses 'missing.yaml' generate missing.yaml
for seed in -1 1.5 seven '' 18446744073709551616; do
    refuses 'seed' generate --seed "$seed"
done

# Seeds: fresh ones differ, and each repeats its dungeon.
for _ in {1..10}; do
    exits 0 migung generate
    cat err >>seeds
done
(($(sort -u seeds | grep -c '^seed [0-9]*$') == 10)) || fail "ten runs gave: $(cat seeds)"
mv out fresh
exits 0 migung generate --seed "$(cut -d' ' -f2 err)"
same out fresh
is_empty err
exits 1 migung generate --set rooms.count=5000
grep -q '^seed [0-9]' err || fail "a refusal did not report its seed"
is_empty out

# The file, then --code, then --set, wherever they stand.
printf 'map:\n  width: 40\n  height: 40\nrooms:\n  count: 3\n' >'내 던전.yaml'
migung generate --seed 7 --set map.width=60 --set map.height=30 --set rooms.count=3 >wanted
exits 0 migung generate --set map.width=60 --code 'map.width=50&map.height=30' '내 던전.yaml' --seed=7
same out wanted
exits 0 migung generate - --seed 7 --set map.width=60 --set map.height=30 -o - <'내 던전.yaml'
same out wanted
cp '내 던전.yaml' ./--odd.yaml
exits 0 migung generate --seed 7 --set map.width=60 --set map.height=30 -- --odd.yaml
same out wanted

# A refusal points into the file, unless a flag has overridden the key.
printf 'rooms:\n  count: 5000\n' >crowded.yaml
exits 1 migung generate crowded.yaml --seed 7
grep -q '^crowded.yaml:2:.*rooms.count' err || fail "not located: $(cat err)"
for flag in --set --code; do
    exits 1 migung generate crowded.yaml --seed 7 "$flag" rooms.count=6000
    holds err 'migung: rooms.count'
done

# export gives what generate gives.
migung generate --seed 7 -o level.json
for format in text json svg png; do
    migung generate --seed 7 --format "$format" >wanted
    exits 0 migung export - --format "$format" <level.json
    same out wanted
done

# check: a sound file, an unsound one, and one that is no dungeon.
exits 0 migung check level.json
holds out 'level.json: sound'
sed -e '/"hash"/d' -e 's/#/ /g' level.json >open.json
exits 1 migung check open.json
(($(grep -c '^open.json: ' out) == 50)) || fail "the list of faults is not capped at 50"
holds err 'more faults than the 50 listed'
head -c 500 level.json >cut.json
refuses 'cut.json' check cut.json

# A terminal gets no binary. `script` provides one.
if script --version 2>/dev/null | grep -q util-linux; then
    exits 2 script -qec 'migung generate --seed 7 --format png' /dev/null </dev/null
    holds out '-o dungeon.png'
    exits 0 script -qec 'migung generate --seed 7 --format png -o level.png' /dev/null </dev/null
fi
