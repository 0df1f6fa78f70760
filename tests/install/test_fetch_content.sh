#!/usr/bin/env bash
# FetchContent builds the core alone, and leaves the project around it as it was.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"

# A repository of the files as they are now, committed or not.
git init --quiet --bare --initial-branch=main migung.git
snapshot=(git --git-dir="$scratch/migung.git" -C "$source_dir" --work-tree=.)
"${snapshot[@]}" add --all
"${snapshot[@]}" -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m Snapshot

manual_block FetchContent_Declare >CMakeLists.txt
echo 'install(TARGETS game)' >>CMakeLists.txt
build_project built -DMIGUNG_URL="file://$scratch/migung.git"
game_works built/game

built=$(find built -type f \( -name 'libmigung*' -o -name migung \) -printf '%f\n')
[[ $built == libmigung.a ]] || fail "more than the core was built: $built"
! grep -E '^(PKG_CONFIG|OpenMP|CPACK|CMAKE_BUILD_TYPE:STRING=.)' built/CMakeCache.txt ||
    fail "migung put the lines above in the project's cache"
! grep -e -Wall built/CMakeFiles/game.dir/flags.make || fail "migung's warnings reach the game"

exits 0 cmake --install built --prefix installed
[[ $(find installed ! -type d) == installed/bin/game ]] || fail "migung installed its own files"
