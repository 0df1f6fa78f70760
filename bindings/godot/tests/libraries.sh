#!/usr/bin/env bash
# Looks at the libraries in build-godot that Godot cannot be asked to load here: the Windows one is
# loaded under Wine, and the macOS one is only read.
set -euo pipefail
cd "$(dirname "$0")/../../.."
addon=build-godot/addons/migung
entry=$(sed -n 's/^entry_symbol = "\(.*\)"/\1/p' $addon/migung.gdextension)

library_for() {
    sed -n "s|^$1\..* = \"\(.*\)\"|$addon/\1|p" $addon/migung.gdextension
}

x86_64-w64-mingw32-gcc -Wall -Wextra -Werror bindings/godot/tests/find_entry.c \
    -o build-godot/find_entry.exe
WINEPREFIX=${WINEPREFIX:-$PWD/build-godot/wine} WINEDEBUG=-all \
    wine build-godot/find_entry.exe "$(library_for windows)" "$entry"

for processor in arm64 x86_64; do
    "$(llvm-config --bindir)/llvm-nm" --arch=$processor --extern-only --defined-only \
        "$(library_for macos)" | grep " _$entry$"
done
