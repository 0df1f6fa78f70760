#!/usr/bin/env bash
# Nothing that a program or a script may rely on has gone or changed.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

"$source_dir/tests/catalog/interface.sh" migung >current
cp "$source_dir/tests/catalog/interface.txt" promised

# Layouts are recorded with pointers of 64 bits.
if (($(getconf LONG_BIT) != 64)); then
    grep -vE '^(offset|size) ' "$source_dir/tests/catalog/interface.txt" >promised
fi

! grep -vxFf current promised || fail "the lines above have gone or changed"
