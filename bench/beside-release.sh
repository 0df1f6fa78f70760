#!/usr/bin/env bash
# Builds the working tree's core and the last release's in the same way, and races them.
set -euo pipefail
cd "$(dirname "$0")/.."

last=$(tests/catalog/releases.sh | tail -n 1)
release=$(tests/guard/build-core.sh "${last#* }")
today=$(tests/guard/build-core.sh)
cc -O2 -Iinclude bench/{bench_release,measure}.c "$today/libmigung.a" -ldl -lm \
    -o "$today/bench_release"
"$today/bench_release" "$release/libmigung.so" "$today/libmigung.so"
