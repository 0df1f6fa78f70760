#!/usr/bin/env bash
# A Tiled map and its tileset: where they go, and what a failure leaves.
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/support/shell.sh"

lists() {
    [[ $(find "$1" -mindepth 1 -printf '%f\n' | LC_ALL=C sort | paste -sd,) == "$2" ]] ||
        fail "$1 holds $(ls -A "$1"), not $2"
}

mkdir art maps streams
exits 0 migung generate --seed 7 -o 'maps/미궁 1.tmx'
lists maps '미궁 1.tiles.png,미궁 1.tmx'
holds 'maps/미궁 1.tmx' '<image source="미궁 1.tiles.png" width="128" height="176"/>'

exits 0 migung generate --seed 7 -o saved.json
exits 0 migung export saved.json -o '미궁 1.tmx'
same '미궁 1.tmx' 'maps/미궁 1.tmx'
rm maps/*

# A stream gets the map alone, under whatever name.
exits 0 migung export saved.json -o dungeon.tmj
(cd streams && migung export ../saved.json --format tmj >../piped)
same piped dungeon.tmj
ln -s /dev/null streams/sink.tmj
exits 0 migung export saved.json -o streams/sink.tmj
lists streams sink.tmj

# One's own tileset is named from the map's folder, and none is drawn.
exits 0 migung export saved.json --tile-size 32 -o large.tmx
mv large.tiles.png art/own.png
exits 0 migung export saved.json --tileset art/own.png --tile-size 32 -o maps/a.tmx
holds maps/a.tmx '<image source="../art/own.png" width="256" height="352"/>'
lists maps a.tmx
exits 0 migung export saved.json --tileset "$PWD/art/own.png" --tile-size 32 -o art/b.tmj
holds art/b.tmj '"image":"own.png"'

cp maps/a.tmx earlier
exits 0 migung export saved.json -o picture.png
head -c 200 art/own.png >cut.png
refuses 'set tile-size to 32' export saved.json --tileset art/own.png -o maps/a.tmx
refuses 'take 128 x 176; paint over' export saved.json --tileset picture.png -o maps/a.tmx
refuses 'cannot be read as a PNG' export saved.json --tileset saved.json -o maps/a.tmx
refuses 'cut.png: the tileset cannot be read' export saved.json --tileset cut.png --tile-size 32 \
    -o maps/a.tmx
{ head -c 16 art/own.png && printf '\177\377\377\377\0\0\165\60'; } >vast.png
refuses 'is 2147483647 x 30000 pixels' export saved.json --tileset vast.png -o maps/a.tmx
refuses 'none.png: cannot read the tileset' export saved.json --tileset none.png -o maps/a.tmx
refuses 'U+0001, which XML cannot hold' export saved.json -o $'maps/\x01.tmx'
refuses 'is not UTF-8' export saved.json -o $'maps/\xff.tmj'

# If either file cannot be written, the other stays as it was.
mkdir maps/a.tiles.png
refuses 'maps/a.tiles.png: cannot write' export saved.json -o maps/a.tmx
same maps/a.tmx earlier
rmdir maps/a.tiles.png
cp art/own.png maps/a.tiles.png
(
    trap '' XFSZ
    ulimit -f 32 # room for the tileset, but not for the map
    refuses 'File too large' export saved.json -o maps/a.tmx
)
same maps/a.tmx earlier
same maps/a.tiles.png art/own.png
lists maps a.tiles.png,a.tmx
