# shellcheck shell=bash
# Sourced by a test script. Puts the command, which is the script's first argument, on the path as
# `migung`, and moves to an empty folder that is removed afterwards.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
command_dir=$(cd "$(dirname "$1")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export source_dir PATH=$command_dir:$PATH

# Sanitizers exit with 1 by default, which would pass for a negative answer.
export ASAN_OPTIONS=exitcode=99:${ASAN_OPTIONS:-} UBSAN_OPTIONS=exitcode=99:${UBSAN_OPTIONS:-}

fail() {
    echo "$0:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# exits CODE COMMAND...: leaves the command's streams in the files `out` and `err`.
exits() {
    local wanted=$1 code=0
    shift
    "$@" >out 2>err || code=$?
    ((code == wanted)) || fail "'$*' exited with $code, not $wanted: $(cat err)"
}

# holds FILE TEXT
holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 2000 "$1")"
}

same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ"
}

is_empty() {
    [[ ! -s $1 ]] || fail "$1 is not empty: $(head -c 2000 "$1")"
}

# refuses TEXT ARGUMENT...: exit code 2, TEXT in the message, and no result.
refuses() {
    exits 2 migung "${@:2}"
    holds err "$1"
    is_empty out
}
