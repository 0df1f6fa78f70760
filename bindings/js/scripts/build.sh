#!/usr/bin/env bash
# Builds the package into dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
root=../..
wasm=$root/build-js/migung.wasm

compile_core() {
    # The functions that Exports declares are exported, and the linker drops all that they don't use.
    local exports
    mapfile -t exports < <(sed -nE 's/^  ((migung|js)_[a-z_]+|malloc|free)\(.*/-Wl,--export=\1/p' \
        src/exports.ts)
    # With the stack first, an overflow traps instead of overwriting the data.
    "${WASM_CC:-clang}" --target=wasm32-wasi --sysroot="${WASI_SYSROOT:-/usr}" -mexec-model=reactor \
        -std=c11 -O2 -flto -DNDEBUG -mbulk-memory -msign-ext -mnontrapping-fptoint -Wall -Wextra \
        -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144 "${exports[@]}" \
        -I$root/include -I$root/src $root/src/*/*.c callbacks.c -o "$wasm"
}

mkdir -p "$(dirname "$wasm")"
if [[ ! -f $wasm || $(find $root/src $root/include callbacks.c src/exports.ts scripts/build.sh \
    -newer "$wasm") ]]; then
    compile_core
fi
rm -rf dist
npx --no -- tsc
node scripts/embed.js "$wasm" dist/binary.js
cp $root/LICENSE .
