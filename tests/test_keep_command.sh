#!/usr/bin/env bash
# migung generate --from and --keep, and titles and notes in files.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

cat >my.yaml <<'END'
title: '용의 "굴": <1> & 2'
floors: {count: 2, first: 3}
flow:
  a:
    map: start ---|3| exit
    floors: 4
    note:
      exit: |
        One line.
        Another.
END
migung generate my.yaml --seed 7 -o level.json
holds level.json '용의 \"굴\": <1> & 2'
holds level.json 'One line.\nAnother.'

# Alone, --from takes the recipe, and other sources go over it.
migung generate --from level.json --seed 7 -o again.json
same level.json again.json
exits 0 migung generate --from - --seed 7 --set title=Other --format json <level.json
holds out '"Other"'

# A room without a floor is on the first, whose number here is 3.
migung generate --from level.json --keep '2, 5' --keep 4:1 --seed 8 -o next.json
migung generate --from level.json --keep 3:2,3:5,4:1 --seed 8 -o again.json
same next.json again.json
exits 0 migung check next.json
holds next.json kept_3

refuses 'add --from' generate --keep 2
for list in '' 0 2,,3 x 1:2:3 4: 2.5 99999999999; do
    refuses 'counted from 1' generate --from level.json --keep "$list"
done
refuses 'floors are 3 to 4' generate --from level.json --keep 1:2
refuses 'room 99 of floor 4 cannot be kept' generate --from level.json --keep 4:99

cp level.json saved.json
refuses 'is also an input' generate --from level.json --keep 2 -o ./level.json
same level.json saved.json
