#!/usr/bin/env bash
# Runs every linter, and fails if any of them complains.
set -euo pipefail
cd "$(dirname "$0")/.."

# A folder of src/ or io/ may include only itself and those before it.
src_layers=(base recipe dungeon path sight route generate/{common,layout,rooms,digging,terrain,content} generate
    keep inspect geometry)
io_layers=(common yaml json request maps text gallery picture tiled gltf uvtt output)

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

check_format() {
    files '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
}

check_shell() {
    files '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
}

check_javascript() {
    npm run --silent lint
}

# check_order ROOT LAYER...
check_order() {
    local root=$1 allowed='' layer
    for layer in "${@:2}"; do
        allowed+=${allowed:+|}$layer
        if git grep --untracked -nE '^#include ".*/' -- "$root/$layer" | grep -vE "\"($allowed)/"; then
            echo "$root/$layer may include only from: $allowed"
            return 1
        fi
    done
}

check_layers() {
    check_order src "${src_layers[@]}" || return
    check_order io "${io_layers[@]}" || return
    local core
    core=$(IFS='|' && echo "${src_layers[*]}")
    if git grep --untracked -nE "^#include \"(.*/)?($core)/" -- io cli examples bench bindings; then
        echo "Outside src/, only the core's public header may be included."
        return 1
    fi
}

check_tidy() {
    cmake -S . -B build-lint --log-level=WARNING -DMIGUNG_TESTS=ON -DMIGUNG_BENCH=ON >/dev/null ||
        return
    # One file a process: given several, the analyzer loses track of va_start.
    sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build-lint/compile_commands.json | sort -u |
        tr '\n' '\0' |
        xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p build-lint 2>&1 |
        sed '/^[0-9]* warnings* generated\.$/d'
}

failed=0
check_format || failed=1
check_shell || failed=1
check_javascript || failed=1
check_layers || failed=1
check_tidy || failed=1
exit "$failed"
