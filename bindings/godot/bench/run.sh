#!/usr/bin/env bash
# Times paths beside Godot's own, with the add-on in build-godot.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=../tests/project.sh
source bindings/godot/tests/project.sh
"$GODOT" --headless --path "$PROJECT" -s bench/paths.gd
