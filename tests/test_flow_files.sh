#!/usr/bin/env bash
# A fault in a flow is placed in its recipe file, by line and column.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

# refused_with MESSAGE: of keep.yaml, as it is and with CRLF.
refused_with() {
    local ending
    for ending in '' '\r'; do
        sed -i "s/\$/$ending/" keep.yaml
        migung generate keep.yaml --seed 1 >out 2>err && fail "accepted, but expected: $1"
        grep -qF "$1" err || fail "expected: $1; got: $(cat err)"
    done
}

printf 'flow:\n  keep:\n    map: |\n\n      graph LR\n        start --- 큰방 --> pit\n%s\n' \
    '        큰방 --- exit' >keep.yaml
refused_with 'keep.yaml:6:22: flow.keep.map: a player who goes start, 큰방, pit is stranded'

printf 'flow.keep.map: |\n  start ---|piece=loop| exit\n' >keep.yaml
refused_with 'keep.yaml:2:13: flow.keep.map: no piece has the name or group "loop"'
