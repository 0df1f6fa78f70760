#!/usr/bin/env bash
# Writes the core as two files, migung.c and migung.h.
#
#   scripts/amalgamate.sh FOLDER
set -euo pipefail
shopt -s globstar
export LC_ALL=C # the same order of files everywhere

mkdir -p "${1:?name a folder to write to}"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/../src"
seen=' migung.h '

# Prints a file the first time it is named, with each header of the core in its #include's place.
expand() {
    local line
    [[ $seen != *" $1 "* ]] || return 0
    seen+="$1 "
    printf '\n/* ==== src/%s ==== */\n' "$1"
    while IFS= read -r line; do
        if [[ $line == '#include "'* ]]; then
            line=${line#*\"}
            expand "${line%%\"*}"
        else
            printf '%s\n' "$line"
        fi
    done <"$1"
}

{
    printf '/* The core of migung in one file, made by "make amalgamation". Compile it as C11.\n\n'
    cat ../LICENSE
    cat <<'END'
*/
#ifdef __cplusplus
#error "Compile migung.c as C, and link it with your C++ program."
#else
#include "migung.h"
END
    for source in **/*.c; do
        expand "$source"
    done
    printf '\n#endif /* not C++ */\n'
} >"$folder/migung.c"
cp ../include/migung.h "$folder"
