#!/bin/sh
# Drives the 2D preview in the real editor, on a copy of the project. run.sh judges what it prints.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$PROJECT/." "$copy"
log=$copy/editor.log
timeout 120 "$GODOT" --headless --editor --path "$copy" res://tests/editor_2d/scene.tscn >"$log" 2>&1 ||
    echo "FAILED: the editor ended with status $?" >>"$log"
cat "$log"
grep -q 'editor driven' "$log" && ! grep -q FAILED "$log"
