# shellcheck shell=bash
# The Godot add-on, as it is handed out: its tests in the engine, its other libraries, and its C.
if ! scripts/godot.sh --headless --version; then
    echo "SKIPPED: Godot 4 is not here and could not be fetched, so the add-on was not tested."
    exit 0
fi
scripts/install-packages.sh lint wine
make test-godot PLATFORMS="linux windows macos"
bindings/godot/tests/libraries.sh
bindings/godot/tests/lint.sh
