#!/usr/bin/env bash
# Runs fuzz targets, one on each core, by default all of them. What each learns stays in
# BUILD/corpus for the next run. An input that breaks one, or takes over 10 seconds, is saved in
# BUILD/findings. FUZZ_SEED fixes the changes that they try.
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

run_target() {
    local target=$1 log=$build/$1.log
    mkdir -p "$build/corpus/$target" "$build/findings"
    if ! "$build/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -timeout=10 \
        -seed="${FUZZ_SEED:-0}" -dict="$build/seeds/$target.dict" \
        -artifact_prefix="$build/findings/$target-" \
        "$build/corpus/$target" "$build/seeds/$target" 2>"$log"; then
        grep -av '^#[0-9]' "$log" | tail -n 60
        return 1
    fi
    echo "$target: $(tail -n 1 "$log")"
}

"$here/seeds.sh" "$build/migung" "$build/seeds"
export build seconds
export -f run_target
printf 'run_target %s\n' "${targets[@]}" |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c
