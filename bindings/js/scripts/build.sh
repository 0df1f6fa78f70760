#!/usr/bin/env bash
# Builds the package into dist/. WASM_CC and WASI_SYSROOT name another toolchain than Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."
package=$PWD
root=$(cd ../.. && pwd)
build=$root/build-js
clang=("${WASM_CC:-clang}" --target=wasm32-wasi "--sysroot=${WASI_SYSROOT:-/usr}")

# compile LEVEL FILE...
compile() (
    cd "$(mktemp -d "$build/objects/XXXXXX")"
    "${clang[@]}" -std=c11 -Wall -Wextra -DNDEBUG -flto -mbulk-memory -msign-ext \
        -mnontrapping-fptoint -I"$root/include" -I"$root/src" -c "$@"
)

# The package must stay under 250 KB, so speed is bought only where a game spends its time.
compile_core() {
    local folder
    mkdir -p "$build/objects"
    compile -Oz "$package/callbacks.c"
    compile -O2 "$package/field_window.c"
    for folder in "$root"/src/*/ "$root"/src/*/*/; do
        case $(basename "$folder") in
        base | dungeon | generate | path) compile -Os "$folder"*.c ;;
        *) compile -Oz "$folder"*.c ;;
        esac
    done
}

# Exports the functions that exports.ts declares, and drops all that they do not use. With the stack
# first in memory, an overflow traps instead of overwriting the data. Inlining across files is
# held back, as it adds more size than speed.
link_core() {
    local exports
    mapfile -t exports < <(sed -nE 's/^  ((migung|js)_[a-z_]+|malloc|free)\(.*/-Wl,--export=\1/p' \
        src/exports.ts)
    "${clang[@]}" -mexec-model=reactor \
        -Wl,--strip-all,--compress-relocations,-mllvm,-inline-threshold=0 \
        -Wl,--stack-first,-z,stack-size=262144 "${exports[@]}" "$build"/objects/*/*.o \
        -o "$build/migung.wasm"
}

is_core_current() {
    [[ -f $build/migung.wasm.gz && -z $(find "$root/src" "$root/include" ./*.c src/exports.ts \
        scripts/build.sh -newer "$build/migung.wasm.gz") ]]
}

if ! is_core_current; then
    rm -rf "$build"
    compile_core
    link_core
    zopfli "$build/migung.wasm"
fi

rm -rf dist
npx --no -- tsc --outDir "$build/modules" --declarationDir dist
binary=$(base64 <"$build/migung.wasm.gz" | tr -d '\n')
echo "export default \"$binary\";" >"$build/modules/binary.js"
# Names are kept, for stack traces. So are lines: Node prints the whole line that an uncaught error
# came from, which must not be the one that holds the binary.
npx --no -- esbuild "$build/modules/index.js" --bundle --format=esm --target=es2022 \
    --minify-syntax --log-level=warning --outfile=dist/index.js
cp "$root/LICENSE" .
