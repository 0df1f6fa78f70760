#!/usr/bin/env bash
# Links the core, and any C sources and compiler flags that follow, into a shared library.
# The core is compiled once for each target, and kept in build-natives/ until its text changes.
#
#   scripts/natives.sh linux|windows|macos OUTPUT [SOURCE_OR_FLAG...]
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

platform=${1:?name a platform: linux, windows or macos}
output=${2:?name the library to write}
shift 2
name=$(basename "$output")
kept=$root/build-natives/$platform
flags=(-std=c11 -O2 -g0 -DNDEBUG -fPIC -fvisibility=hidden)

# Each of Zig's targets names the oldest system that the library loads on.
case $platform in
linux)
    targets=(x86_64-linux-gnu.2.17)
    # -Bsymbolic: a program may hold two of these libraries, and each must call its own core.
    link_flags=("-Wl,-soname,$name,-Bsymbolic,-z,defs")
    ;;
windows)
    targets=(mingw)
    # -static: it then needs none of MinGW's own DLLs.
    link_flags=(-static "-Wl,--no-insert-timestamp")
    ;;
macos)
    targets=(aarch64-macos.11.0 x86_64-macos.10.13)
    # The padding is where codesign writes, when a game is signed for release.
    link_flags=("-Wl,-install_name,@rpath/$name,-headerpad_max_install_names")
    ;;
*) echo "$0: '$platform' is none of linux, windows and macos" >&2 && exit 2 ;;
esac

# compile TARGET ARGUMENT...
compile() {
    local compiler=("$root/scripts/zig.sh" cc -target "$1")
    [[ $1 != mingw ]] || compiler=(x86_64-w64-mingw32-gcc)
    "${compiler[@]}" "${flags[@]}" -I"$root/include" "${@:2}"
}

# Empties the kept folder when the core, or the way that it is compiled, has changed.
renew_source() {
    "$root/scripts/amalgamate.sh" "$work/core"
    echo "${flags[*]}" >"$work/core/flags"
    if ! diff -rq "$work/core" "$kept/core" &>/dev/null; then
        rm -rf "$kept/core" "$kept"/*.o
        mv "$work/core" "$kept"
    fi
}

# build TARGET [SOURCE_OR_FLAG...]
build() {
    local core=$kept/$1.o
    if [[ ! -f $core ]]; then
        echo "Compiling the core for $1"
        compile "$1" -DMIGUNG_EXPORTS -c "$kept/core/migung.c" -o "$work/$1.o"
        mv "$work/$1.o" "$core"
    fi
    mkdir "$work/$1"
    compile "$1" -shared -s "${link_flags[@]}" "${@:2}" "$core" -o "$work/$1/$name"
}

if [[ $(uname -s) != Linux ]]; then
    echo "The packages' libraries are built on Linux. Elsewhere, see docs/installing.md." >&2
    exit 1
fi
[[ $platform != windows ]] || "$root/scripts/install-packages.sh" mingw
[[ $platform != macos ]] || "$root/scripts/install-packages.sh" llvm
[[ $platform == windows ]] || "$root/scripts/zig.sh" version >/dev/null

mkdir -p "$kept" "$(dirname "$output")"
exec {lock}>"$kept/lock"
flock "$lock"
work=$(mktemp -d "$kept/work.XXXXXX")
trap 'rm -rf "$work"' EXIT

renew_source
libraries=() builds=()
for target in "${targets[@]}"; do
    build "$target" "$@" &
    builds+=($!)
    libraries+=("$work/$target/$name")
done
status=0
for pid in "${builds[@]}"; do
    wait "$pid" || status=$?
done
((status == 0)) || exit "$status"

if [[ $platform == macos ]]; then
    "$(llvm-config --bindir)/llvm-lipo" -create "${libraries[@]}" -output "$work/$name"
    libraries=("$work/$name")
fi
mv "${libraries[0]}" "$output"
