#!/usr/bin/env bash
# Compares the working tree's core with that of each release, and fails if a promise is broken.
#
#   tests/guard/run.sh SEEDS
#
# One program, witness.c, is compiled against a release's header and linked with each core. The
# recipes, the digests and the number of metrics are the release's own. Its answers are kept, and
# worked out again only for another SEEDS or after a change to this folder.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."

seeds=${1:-}
if [[ ! $seeds =~ ^[1-9][0-9]{0,6}$ ]]; then
    echo "$0: SEEDS must be a whole number from 1 to 9999999, not '$seeds'" >&2 && exit 2
fi

# build_tools RELEASE_FOLDER
build_tools() {
    local source=$1/source cmocka
    local compile=(cc -O2 -I"$source/include" -I"$source/tests")
    read -ra cmocka < <(pkg-config --cflags --libs cmocka)
    mkdir -p "$tools"
    "${compile[@]}" tests/guard/cases.c "$source"/tests/support/{support,keys,recipes,random_*}.c \
        "$1/libmigung.a" "${cmocka[@]}" -lm -o "$tools/cases"
    "${compile[@]}" -r tests/guard/{witness,journeys}.c "$source/tests/catalog/digests.c" \
        -o "$tools/witness.o"
    cc "$tools/witness.o" "$1/libmigung.a" -o "$tools/released"
}

# answer SIDE GROUP: what the witness linked with that side's core says of a group's cases.
answer() {
    if ! "$tools/$1" "$metrics" <"$results/$2.cases" >"$results/$2.part"; then
        echo "$2: the witness failed: $tools/$1 $metrics <$results/$2.cases"
        return 1
    fi
    mv "$results/$2.part" "$results/$2.$1"
}

guard_group() {
    if [[ ! -f $results/$1.released ]]; then
        "$tools/cases" "$1" "$seeds" >"$results/$1.cases" && answer released "$1" || return
    fi
    answer today "$1" || return
    awk -v group="$1" -v files="$results/$1" -f tests/guard/compare.awk "$results/$1.released"
}

# guard_release RELEASE_FOLDER
guard_release() {
    tools=$1/guard-$(cat tests/guard/* | git hash-object --stdin | cut -c 1-8)
    results=$tools/$seeds
    [[ -f $tools/released ]] || build_tools "$1"
    cc "$tools/witness.o" "$today/libmigung.a" -o "$tools/today"
    mkdir -p "$results"
    metrics=$("$tools/cases" metrics)
    export tools results metrics seeds
    export -f answer guard_group
    "$tools/cases" groups |
        xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'guard_group "$@"' guard_group ||
        broken+=" $version"
}

# is_core_of COMMIT
is_core_of() {
    local core=(CMakeLists.txt cmake include src)
    git diff --quiet "$1" -- "${core[@]}" &&
        [[ -z $(git ls-files --others --exclude-standard -- "${core[@]}") ]]
}

releases=$(tests/catalog/releases.sh)
today=$(tests/guard/build-core.sh)
broken=
while read -r -u 3 version commit; do
    echo "Beside $version:"
    if is_core_of "$commit"; then
        echo "The core's sources are that release's, so there is nothing to compare."
        continue
    fi
    release=$(tests/guard/build-core.sh "$commit")
    guard_release "$release"
done 3<<<"$releases"

if [[ -n $broken ]]; then
    echo "The core differs from release$broken. Saved games rely on it; see docs/compatibility.md."
    exit 1
fi
