#!/usr/bin/env bash
# Warnings go to standard error with their place, and --strict makes them errors.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

printf '%s\n' 'preset: crypt' 'spawn:' '  moth:' '    per_room: 1' '    roles: [tresure]' >my.yaml
echo earlier >earlier

for line in 'generate --seed 7' 'sweep --seeds 7' prefabs code; do
    read -ra words <<<"$line"
    exits 0 migung "${words[@]}" my.yaml
    holds err 'my.yaml:5:12: warning: spawn.moth.roles'
    holds err treasure
    ! grep -q warning out || fail "$line put a warning in its result"
    refuses '1 warning, which --strict' "${words[@]}" my.yaml --strict
    exits 0 migung "${words[@]}" my.yaml --set spawn.moth.roles=treasure --strict
done

# A flag has no place, even where it overrides the file.
exits 0 migung code my.yaml --set spawn.moth.roles=none
holds err 'migung: warning: spawn.moth.roles'

# What is written has warnings too, and under --strict an earlier file stays.
migung generate --seed 7 -o level.json
for line in 'generate --seed 7' 'export level.json'; do
    read -ra words <<<"$line"
    exits 0 migung "${words[@]}" --secrets never
    holds err 'migung: warning: secrets'
    cp earlier kept.txt
    refuses --strict "${words[@]}" --secrets never --strict -o kept.txt
    same kept.txt earlier
    exits 0 migung "${words[@]}" --secrets never --strict -o level.png
    is_empty err
done
exits 0 migung path level.json --from start --to exit --strict
