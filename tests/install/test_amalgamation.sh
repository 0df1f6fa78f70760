#!/usr/bin/env bash
# The core as one file, in a C and a C++ program.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"

"$source_dir/scripts/amalgamate.sh" .
run_manual_block '-c migung.c'
game_works ./game
game_works ./game-cpp

# In one file, a name or a macro of one source could change the meaning of a later one.
exits 0 cc -I. "$source_dir"/tests/catalog/*.c migung.o -o replay
exits 0 ./replay <"$source_dir/tests/catalog/catalog.txt"
same out "$source_dir/tests/catalog/catalog.txt"

! nm --extern-only --defined-only migung.o | grep -vE ' (migung|mg)_' ||
    fail "the names above could clash with a game's"

for compiler in gcc clang; do
    exits 0 "$compiler" -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror \
        -fsyntax-only migung.c
done

exits 1 c++ -fsyntax-only migung.c
holds err 'Compile migung.c as C'
(($(grep -c 'error:' err) == 1)) || fail "other errors bury the cause"
