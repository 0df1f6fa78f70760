#!/usr/bin/env bash
# Builds the core, optimised, in build-guard/, and prints the folder that holds its libraries.
#
#   tests/guard/build-core.sh [COMMIT]    by default, the core of the working tree
#
# A commit is built once, and its files stay in `source` in that folder.
set -euo pipefail
cd "$(dirname "$0")/../.."

# build SOURCE FOLDER
build() {
    cmake -S "$1" -B "$2" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DMIGUNG_TOOLS=OFF \
        -DMIGUNG_INSTALL_RULES=OFF -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF >/dev/null
    cmake --build "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

folder=build-guard/${1:-today}
if [[ $# == 0 ]]; then
    build . "$folder"
elif [[ ! -f $folder/built ]]; then
    mkdir -p "$folder/source"
    git archive "$1" | tar -x -C "$folder/source"
    build "$folder/source" "$folder"
    touch "$folder/built"
fi
echo "$folder"
