# shellcheck shell=bash
# Sourced, from the project's root. Makes and imports a scratch project with the add-on and the
# tests, and exports PROJECT and a GODOT that can be run from anywhere.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export PROJECT="$scratch/a project"

scripts/godot.sh --headless --version >/dev/null
printf '#!/usr/bin/env bash\nGODOT=%q exec %q "$@"\n' "${GODOT:-}" "$PWD/scripts/godot.sh" \
    >"$scratch/godot"
chmod +x "$scratch/godot"
export GODOT=$scratch/godot
# The user's own editor settings are neither read nor written.
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache

# quietly COMMAND...: shows its output only if it fails, or prints an error that was not expected.
quietly() {
    local log status=0
    log=$(mktemp -p "$scratch")
    timeout 300 "$@" >"$log" 2>&1 || status=$?
    if ! awk -f bindings/godot/tests/errors.awk "$log" >"$log.errors" || ((status != 0)); then
        grep -vE '^(END|EXPECT) ' "$log" | cat - "$log.errors"
        echo "It ended with status $status."
        return 1
    fi
}

cp -R build-godot/demo "$PROJECT"
cp -R bindings/godot/{tests,bench} "$PROJECT/"
cp bindings/godot/tests/project.cfg "$PROJECT/project.godot"
[[ -f $PROJECT/addons/migung/plugin.cfg ]] || sed -i '/^enabled=/d' "$PROJECT/project.godot"
# Godot 4.6 crashes as it leaves a headless import in which it first found an extension.
mkdir -p "$PROJECT/.godot"
echo res://addons/migung/migung.gdextension >"$PROJECT/.godot/extension_list.cfg"
quietly "$GODOT" --headless --path "$PROJECT" --import
