#!/usr/bin/env bash
# Builds the package into dist/. WASM_CC and WASI_SYSROOT name another toolchain than Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$(cd ../.. && pwd)
build=$root/build-js
clang=("${WASM_CC:-clang}" --target=wasm32-wasi "--sysroot=${WASI_SYSROOT:-/usr}")

flags=(-std=c11 -flto -Wall -Wextra -DNDEBUG -DMIGUNG_EXPORTS -fvisibility=hidden
    -fno-unroll-loops -mbulk-memory -msign-ext -mnontrapping-fptoint -I"$root/include" -I"$root/src")

# A browser must fetch the module, so it spends bytes on speed only where a game waits.
optimisation_of() {
    case $1 in
    path | route | sight) echo -O2 ;;
    base | dungeon | generate | geometry) echo -Os ;;
    *) echo -Oz ;;
    esac
}

# A folder of the core is compiled as one file.
compile_folder() {
    find "$root/src/$1" -name '*.c' | LC_ALL=C sort | sed 's/.*/#include "&"/' |
        "${clang[@]}" "${flags[@]}" "$(optimisation_of "$1")" -x c -c - -o "$build/$1.o"
}

# The core's functions that the package calls. The linker drops all that only the others need.
list_exports() {
    grep -rohE '\bc\.(migung|js)_\w+' src | sed 's/^c\./--export=/' | LC_ALL=C sort -u
}

# With the stack first in memory, an overflow traps instead of overwriting the data.
build_core() {
    local path folder objects=()
    for path in "$root"/src/*/; do
        folder=$(basename "$path")
        compile_folder "$folder"
        objects+=("$build/$folder.o")
    done
    for path in ./*.c; do
        "${clang[@]}" "${flags[@]}" -O2 -c "$path" -o "$build/$path.o"
        objects+=("$build/$path.o")
    done
    # Given -O here, clang would run any wasm-opt on the path, which fails on a stripped module.
    "${clang[@]}" -flto -mexec-model=reactor \
        "-Wl,@$build/exports",--export=malloc,--export=free,--strip-all,--compress-relocations \
        -Wl,--stack-first,-z,stack-size=262144 "${objects[@]}" -o "$build/migung.wasm"
}

is_core_current() {
    [[ -f $build/migung.wasm && -z $(find "$root/src" "$root/include" ./*.c scripts/build.sh \
        "$build/exports" -newer "$build/migung.wasm") ]]
}

# src/lzma.ts unpacks this, and knows only these lc, lp and pb.
embed_core() {
    local packed
    packed=$(xz --format=raw --lzma1=preset=9e,dict=2MiB,lc=3,lp=0,pb=0 <"$build/migung.wasm" |
        base64 | tr -d '\n')
    echo "export const packed = \"$packed\";"
    echo "export const size = $(wc -c <"$build/migung.wasm");"
}

# Of the declarations, users need only those that an entry leads to.
drop_inner_declarations() {
    local dist needed
    dist=$(pwd -P)/dist
    needed=$(find "$dist" \( -path "$dist/index.d.ts" -o -path "$dist/entries/*.d.ts" \) -print0 |
        xargs -0 npx --no -- tsc --listFilesOnly --noLib --module nodenext)
    find "$dist" -name '*.d.ts' | grep -vxF "$needed" | tr '\n' '\0' | xargs -0 rm
    find dist -type d -empty -delete
}

# Names and short lines are kept for stack traces.
bundle() {
    npx --no -- esbuild --bundle --format=esm --target=es2022 --minify-whitespace --minify-syntax \
        --line-limit=500 --log-level=warning "$@"
}

# src/entries/NAME.ts is migung/NAME. It takes the classes from ../index.js, and holds no copy.
bundle_entries() {
    local entries=("$build"/modules/entries/*.js)
    [[ -f ${entries[0]} ]] || return 0
    bundle "${entries[@]}" --packages=external --external:../index.js --outdir=dist/entries
    if grep -lE 'MigungError ?= ?class' dist/entries/*.js; then
        echo "That entry has a copy of MigungError: import from ../index.js instead." >&2
        return 1
    fi
}

mkdir -p "$build"
list_exports | cmp -s - "$build/exports" || list_exports >"$build/exports"
is_core_current || build_core

rm -rf dist "$build/modules"
npx --no -- tsc --outDir "$build/modules" --declarationDir dist
drop_inner_declarations
embed_core >"$build/modules/binary.js"
picture=$(base64 <tiles.png | tr -d '\n')
echo "export default \"data:image/png;base64,$picture\";" >"$build/modules/tiled/picture.js"
# One module, so that a browser fetches one file.
bundle "$build/modules/index.js" --outfile=dist/index.js
bundle_entries
cp "$root/LICENSE" .
