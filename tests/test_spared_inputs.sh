#!/usr/bin/env bash
# No command writes over a file that it reads, by whatever name.
# shellcheck disable=SC2094 # reading and writing one file is the point
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# spares FILE ARGUMENT...
spares() {
    cp "$1" before
    refuses 'is also an input' "${@:2}"
    same "$1" before
}

echo 'rooms: {count: 9}' >my.yaml
echo '{"rooms": {"count": 9}}' >level.json
migung generate --seed 7 --set floors.count=2 -o c.json

ln -s level.json soft.json
ln level.json hard.json
for name in level.json ./level.json "$PWD/level.json" soft.json hard.json; do
    spares level.json generate level.json -o "$name"
    spares level.json generate "$name" -o level.json
done
spares level.json generate - -o hard.json <level.json
spares level.json generate /dev/stdin -o hard.json <level.json
spares my.yaml sweep my.yaml --seeds 1 -o my.yaml
spares my.yaml prefabs my.yaml --preset crypt --format text -o my.yaml
ln my.yaml sheet.png
spares my.yaml sweep my.yaml --seeds 1 --sheet sheet.png
refuses 'need a file each' sweep --seeds 1 --sheet new.png -o ./new.png

# Standard input is an input only where it is read.
exits 0 migung generate --seed 7 -o hard.json <level.json

# Includes, however deep, and even one that sets nothing.
mkdir parts
echo 'include: [parts/a.yaml]' >top.yaml
echo 'include: [b.json]' >parts/a.yaml
echo '{}' >parts/b.json
spares parts/b.json generate top.yaml -o parts/b.json
spares parts/a.yaml sweep - --seeds 1 -o parts/a.yaml <top.yaml

# Standard output, when the shell has opened an input for it.
for line in 'code my.yaml >>my.yaml' 'check c.json >>c.json' 'generate top.yaml >>parts/b.json' \
    'export c.json --format json >>c.json' 'export c.json --format json -o /dev/stdout >>c.json'; do
    cp "${line##*>}" before
    exits 2 bash -c "migung $line"
    holds err 'is also an input'
    same "${line##*>}" before
done

# Only the whole dungeon, as JSON, may replace itself.
spares c.json export c.json --floor 2 -o c.json
spares c.json export c.json --format png -o c.json
spares c.json path c.json --from start --to exit -o c.json
cp c.json before
exits 0 migung export c.json -o ./c.json
same c.json before

printf '%s\n' 'type octile' 'height 1' 'width 2' map .. >arena.map
printf 'version 1\n0\tarena.map\t2\t1\t0\t0\t1\t0\t1\n' >arena.scen
spares arena.scen path arena.map --scen arena.scen -o arena.scen
spares arena.map path arena.map --scen arena.scen -o arena.map

# A tileset that is read, and the one that is drawn beside a map.
migung export c.json --floor 1 -o map.tmx
spares map.tiles.png export c.json --tileset map.tiles.png --format tmx -o map.tiles.png
exits 0 migung export c.json --tileset map.tiles.png -o map.tmx
ln c.json other.tiles.png
spares c.json export c.json -o other.tmj
spares c.json export c.json --format tmx -o other
