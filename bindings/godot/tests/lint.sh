#!/usr/bin/env bash
# Lints the extension's C, which needs the header that `make godot` takes from the engine.
set -euo pipefail
cd "$(dirname "$0")/../../.."
mapfile -t flags <bindings/godot/src/compile_flags.txt
flags+=(-Werror -Iinclude -isystem build-godot/include)
sources=(bindings/godot/src/*.c bindings/godot/src/classes/*.c)

"${CC:-cc}" -fsyntax-only "${flags[@]}" "${sources[@]}"
# One file a process: given several, the analyzer loses track of va_start.
printf '%s\n' "${sources[@]}" |
    xargs -P "$(getconf _NPROCESSORS_ONLN)" -I FILE clang-tidy --quiet FILE -- "${flags[@]}" 2>&1 |
    sed '/^[0-9]* warnings* generated\.$/d'
