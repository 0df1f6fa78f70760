#!/usr/bin/env bash
# Fills node_modules/ from the lock file, unless it is up to date. It uses the Node.js on the path,
# and installs the system's if there is none. MIGUNG_INSTALL=0 turns it off.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ ${MIGUNG_INSTALL:-1} != 0 ]] || exit 0

command -v npm >/dev/null || scripts/install-packages.sh node
found=$(node --version)
if ! printf 'v18.18\n%s\n' "$found" | sort --version-sort --check=quiet; then
    echo "This needs Node.js 18.18 or later, but the one on the path is $found." >&2
    exit 1
fi
if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then
    echo "Installing with npm (MIGUNG_INSTALL=0 skips this)" >&2
    npm ci --no-audit --no-fund --ignore-scripts >&2
fi
