#!/usr/bin/env bash
# Runs zig. Where none is on the path, it installs conda-forge's into .zig-sdk/ with micromamba,
# unless MIGUNG_INSTALL=0.
#
#   scripts/zig.sh ARGUMENT...
set -euo pipefail
sdk=$(cd "$(dirname "$0")/.." && pwd)/.zig-sdk

if command -v zig >/dev/null; then
    exec zig "$@"
fi

if [[ ! -x $sdk/bin/zig ]]; then
    if [[ ${MIGUNG_INSTALL:-1} == 0 ]] || ! command -v micromamba >/dev/null; then
        echo "This needs Zig 0.15, as a C compiler for other systems. Put zig on the path, or" \
            "else micromamba, which installs it from conda-forge unless MIGUNG_INSTALL=0." >&2
        exit 1
    fi
    echo "Installing conda-forge's zig=0.15 into $sdk (MIGUNG_INSTALL=0 skips this)" >&2
    micromamba create --yes --quiet --prefix "$sdk" --override-channels --channel conda-forge \
        zig=0.15 >&2
fi

exec "$sdk/bin/zig" "$@"
