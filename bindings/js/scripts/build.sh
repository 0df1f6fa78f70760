#!/usr/bin/env bash
# Builds the package into dist/. WASM_CC and WASI_SYSROOT name another toolchain than Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$(cd ../.. && pwd)
build=$root/build-js
clang=("${WASM_CC:-clang}" --target=wasm32-wasi "--sysroot=${WASI_SYSROOT:-/usr}")

# It exports all that is marked MIGUNG_API. With the stack first in memory, an overflow traps instead
# of overwriting the data.
build_core() {
    local sources
    mapfile -t sources < <(find "$root/src" -name '*.c' | LC_ALL=C sort)
    "${clang[@]}" -std=c11 -O2 -flto -Wall -Wextra -DNDEBUG -DMIGUNG_EXPORTS -fvisibility=hidden \
        -mbulk-memory -msign-ext -mnontrapping-fptoint -mexec-model=reactor \
        -Wl,--export-dynamic,--export=malloc,--export=free,--strip-all \
        -Wl,--stack-first,-z,stack-size=262144 \
        -I"$root/include" -I"$root/src" "${sources[@]}" ./*.c -o "$build/migung.wasm"
}

is_core_current() {
    [[ -f $build/migung.wasm && -z $(find "$root/src" "$root/include" ./*.c scripts/build.sh \
        -newer "$build/migung.wasm") ]]
}

mkdir -p "$build"
is_core_current || build_core

rm -rf dist
npx --no -- tsc --outDir "$build/modules" --declarationDir dist
binary=$(gzip -9n <"$build/migung.wasm" | base64 | tr -d '\n')
echo "export default \"$binary\";" >"$build/modules/binary.js"
# One module, so that a browser fetches one file.
npx --no -- esbuild "$build/modules/index.js" --bundle --format=esm --target=es2022 \
    --log-level=warning --outfile=dist/index.js
cp "$root/LICENSE" .
