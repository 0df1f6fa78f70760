#!/usr/bin/env bash
# Gathers the packages that `make dist` has built in build-dist/. A failure leaves the earlier
# folder as it was.
set -euo pipefail
cd "$(dirname "$0")/../.."

version=$(sed -n 's/^#define MIGUNG_VERSION "\(.*\)"$/\1/p' include/migung.h)
work=$(mktemp -d "$PWD/build-dist.XXXXXX")
trap 'rm -rf "$work"' EXIT
new=$work/new

# add_readme NAME FOLDER: NAME.md, from beside this script, and the licence.
add_readme() {
    sed "s/@VERSION@/$version/g" "scripts/dist/$1.md" >"$2/README.md"
    cp LICENSE "$2"
}

# zip_up NAME PARENT FOLDER
zip_up() {
    (cd "$2" && zip --quiet --recurse-paths -X "$new/migung-$1-$version.zip" "$3")
}

gather_godot() {
    local library
    for library in libmigung_godot.so migung_godot.dll libmigung_godot.dylib; do
        [[ -f build-godot/addons/migung/bin/$library ]] ||
            { echo "The add-on lacks $library. Run make dist." >&2 && return 1; }
    done
    zip_up godot build-godot addons
}

gather_demo() {
    cp -R build-godot/demo "$work/migung-godot-demo"
    rm -rf "$work/migung-godot-demo/.godot"
    add_readme demo "$work/migung-godot-demo"
    zip_up godot-demo "$work" migung-godot-demo
}

gather_core() {
    scripts/amalgamate.sh "$work/migung-c"
    cp examples/first_dungeon.c "$work/migung-c"
    add_readme core "$work/migung-c"
    zip_up c "$work" migung-c
}

gather_playground() {
    cp -R web/dist "$work/migung-playground"
    add_readme playground "$work/migung-playground"
    zip_up playground "$work" migung-playground
}

mkdir "$new"
gather_godot
gather_demo
cp build-unity/com.migung.dungeons.tgz "$new/com.migung.dungeons-$version.tgz"
npm pack ./bindings/js --pack-destination "$new" --loglevel=error >/dev/null
cp "build-dotnet/Migung.$version.nupkg" "$new"
gather_core
gather_playground
scripts/ship-manual.sh "$new" manual installing.md
add_readme index "$new"

[[ ! -e build-dist ]] || mv build-dist "$work/old"
mv "$new" build-dist
echo "The download is in build-dist, and its README.md says which file to take."
