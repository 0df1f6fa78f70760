#!/usr/bin/env bash
# Builds the core for each platform, and replays the catalog there.
#
#   tests/catalog/platforms.sh [PLATFORM...]    by default, all of them
set -euo pipefail
shopt -s globstar
cd "$(dirname "$0")/../.."

platforms=(windows wasm s390x aarch64 i686 gcc-O2 clang-O2 gcc-O0 clang-O0 no-builtins)
build=$PWD/build-platforms

# Sets `compile` and `run`. No -std is given, as in most games' builds: gcc is then free to fuse
# floating-point operations and to keep excess precision, which the results must withstand.
choose_tools() {
    run=()
    case $1 in
    gcc-O[02] | clang-O[02]) compile=("${1%-*}" "-${1#*-}") ;;
    # Without __GNUC__, the core takes its portable branches.
    no-builtins) compile=(clang -O1 -fgnuc-version=0) ;;
    i686) compile=(i686-linux-gnu-gcc -O2 -static) run=(qemu-i386) ;;
    aarch64 | s390x) compile=("$1-linux-gnu-gcc" -O2 -static) run=("qemu-$1") ;;
    windows)
        compile=(x86_64-w64-mingw32-gcc -O2)
        run=(env "WINEPREFIX=$build/wine" WINEDEBUG=-all wine)
        ;;
    wasm)
        compile=(clang --target=wasm32-wasi --sysroot=/usr -O2 "-Wl,-z,stack-size=262144")
        run=(node --no-warnings tests/catalog/run-wasi.js)
        ;;
    *) echo "$0: no platform is called '$1'; there are: ${platforms[*]}" >&2 && return 2 ;;
    esac
}

replay_on() {
    local compile run program=$build/$1.exe
    choose_tools "$1"
    # As one unit, the core compiles several times faster.
    printf '#include "%s"\n' src/**/*.c |
        "${compile[@]}" -I. -Iinclude -Isrc tests/catalog/*.c -x c - -o "$program"
    "${run[@]}" "$program" <tests/catalog/catalog.txt | tr -d '\r' >"$build/$1.txt"
    diff -U1 tests/catalog/catalog.txt "$build/$1.txt"
    echo "$1: the same"
}

mkdir -p "$build"
if (($# == 1)); then
    replay_on "$1"
else
    (($# == 0)) || platforms=("$@")
    printf '%s\n' "${platforms[@]}" |
        xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" tests/catalog/platforms.sh
fi
