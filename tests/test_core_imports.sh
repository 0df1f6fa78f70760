#!/usr/bin/env bash
# Only the default allocator takes memory from libc.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

nm -A -u "$command_dir/libmigung.a" >imports
grep -E ' _?([a-z_]*alloc(array)?|[a-z_]*memalign|free|strn?dup|v?asprintf|qsort)$' imports >takers
holds takers memory.c.o
! grep -vF memory.c.o takers || fail "the files above go past the caller's allocator"
