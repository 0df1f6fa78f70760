#!/usr/bin/env bash
# Leaves the add-on in build-godot/addons/migung, and the demo, ready to open, in build-godot/demo.
#
#   bindings/godot/build.sh BUILD [PLATFORM...]
#
# BUILD holds the command and libmigung.a. With no platform, the library is for this machine alone,
# and needs no cross-compiler. The platforms are those of scripts/natives.sh.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$1
platforms=("${@:2}")
out="build-godot"
addon=$out/addons/migung

declare -A library_names=(
    [linux]=libmigung_godot.so [windows]=migung_godot.dll [macos]=libmigung_godot.dylib)
sources=(bindings/godot/src/*.c bindings/godot/src/classes/*.c)
mapfile -t flags <bindings/godot/src/compile_flags.txt

dump_header() {
    local godot=$PWD/scripts/godot.sh
    mkdir -p $out/include
    (cd $out/include && "$godot" --headless --quiet --dump-gdextension-interface)
}

link_for_this_machine() {
    local library=$out/local/${library_names[linux]}
    mkdir -p $out/local
    if [[ ! -f $library ||
        -n $(find bindings/godot/src "$build/libmigung.a" -newer "$library") ]]; then
        "${CC:-cc}" "${flags[@]}" -O2 -shared -fPIC -fvisibility=hidden -Iinclude \
            -isystem $out/include "${sources[@]}" "$build/libmigung.a" -o "$library"
    fi
    cp "$library" $addon/bin/
}

link_for() {
    scripts/natives.sh "$1" "$addon/bin/${library_names[$1]}" "${flags[@]}" \
        -isystem $out/include "${sources[@]}"
}

draw_tiles() {
    mkdir -p $out/tiles $addon/2d
    "$build/migung" generate --tile-size 32 --seed 1 -o $out/tiles/sheet.tmx
    cp $out/tiles/sheet.tiles.png $addon/2d/tiles.png
}

copy_manual() {
    cp LICENSE $addon/
    scripts/ship-manual.sh $addon manual godot.md
    touch $addon/manual/.gdignore
}

rm -rf $out/addons $out/demo $out/tiles
mkdir -p $addon/bin $out/demo
[[ ! -d bindings/godot/addons ]] || cp -R bindings/godot/addons $out/
cp bindings/godot/migung.gdextension $addon/
[[ -f $out/include/gdextension_interface.h ]] || dump_header
((${#platforms[@]})) || link_for_this_machine
for platform in "${platforms[@]}"; do link_for "$platform"; done
draw_tiles
copy_manual
[[ ! -d bindings/godot/demo ]] || cp -R bindings/godot/demo $out/
cp -R $out/addons $out/demo/
echo "The add-on is in $addon"
