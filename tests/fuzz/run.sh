#!/usr/bin/env bash
# Runs fuzz targets one after another, by default all of them. What each learns stays in
# BUILD/corpus for the next run. An input that breaks one, or takes over 10 seconds, is saved in
# BUILD/findings.
#
#   tests/fuzz/run.sh BUILD SECONDS [TARGET]...
set -euo pipefail

here=$(dirname "$0")
build=$1
seconds=$2
targets=("${@:3}")
if ((${#targets[@]} == 0)); then
    mapfile -t targets < <(basename -s .c "$here"/fuzz_*.c | sed s/^fuzz_//)
fi

"$here/seeds.sh" "$build/migung" "$build/seeds"
for target in "${targets[@]}"; do
    mkdir -p "$build/corpus/$target" "$build/findings"
    log=$build/$target.log
    if ! "$build/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -timeout=10 \
        -dict="$build/seeds/$target.dict" -artifact_prefix="$build/findings/$target-" \
        "$build/corpus/$target" "$build/seeds/$target" 2>"$log"; then
        tail -n 60 "$log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$log")"
done
