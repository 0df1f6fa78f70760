#!/usr/bin/env bash
# Runs each test_*.gd headless, and each test_*.sh, against the add-on in build-godot.
#
#   bindings/godot/tests/run.sh MIGUNG [test_NAME...]
set -euo pipefail
MIGUNG=$(realpath "$1")
export MIGUNG
cd "$(dirname "$0")/../../.."
export MANUAL=$PWD/docs
# shellcheck source=project.sh
source bindings/godot/tests/project.sh

failed=0
count=0
for file in bindings/godot/tests/test_*.{gd,sh}; do
    name=$(basename "${file%.*}")
    [[ -f $file && ($# == 1 || " ${*:2} " == *" $name "*) ]] || continue
    if [[ $file == *.sh ]]; then
        command=(bash "$file")
    else
        command=("$GODOT" --headless --path "$PROJECT" -s tests/runner.gd -- "res://tests/$name.gd")
    fi
    started=$SECONDS
    count=$((count + 1))
    if quietly "${command[@]}"; then
        echo "$name passed in $((SECONDS - started)) s"
    else
        echo "$name FAILED"
        failed=1
    fi
done
((count > 0)) || { echo "No test is named ${*:2}" && exit 1; }
exit "$failed"
