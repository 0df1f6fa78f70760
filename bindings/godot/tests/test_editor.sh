#!/bin/sh
# Drives the recipe's inspector and the 3D preview in the real editor, on a copy of the project.
set -eu

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$PROJECT/." "$copy"
log=$copy/editor.log

timeout 240 "$GODOT" --headless --editor --path "$copy" res://tests/editor/scene.tscn >"$log" 2>&1 || true
if grep -Eq 'FAILED|SCRIPT ERROR' "$log" || ! grep -q 'editor driven' "$log"; then
    cat "$log"
    exit 1
fi
