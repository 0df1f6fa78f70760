#!/usr/bin/env bash
# find_package gives each target from a moved tree, and says why when it cannot.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"
install_and_move 'moved 미궁'

manual_block 'find_package(migung' >CMakeLists.txt
cat >>CMakeLists.txt <<'END'
add_executable(game_shared game.c)
target_link_libraries(game_shared PRIVATE migung::shared)
add_executable(tool_shared tool.c)
target_link_libraries(tool_shared PRIVATE migung::io_shared)
END
build_project built -DCMAKE_PREFIX_PATH="$PREFIX"
game_works built/game
game_works built/game_shared
tool_works built/tool
tool_works built/tool_shared
[[ -z $(loaded_by built/game)$(loaded_by built/tool) ]] || fail "a static target is shared"
[[ $(loaded_by built/game_shared) == libmigung.so.1 ]] || fail "migung::shared is static"
[[ $(loaded_by built/tool_shared) == 'libmigung-io.so.1 libmigung.so.1' ]] ||
    fail "migung::io_shared is static"

# A project of C++ alone, on a machine with no other library.
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(game CXX)
find_package(migung ${WANTED} REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE migung::migung)
END
export PKG_CONFIG_LIBDIR=$scratch/nothing PKG_CONFIG_PATH=
build_project bare -DCMAKE_PREFIX_PATH="$PREFIX" -DWANTED=1.0
game_works bare/game

exits 1 cmake bare '-DWANTED=COMPONENTS;io'
holds err 'needs pkg-config to find'
exits 1 cmake bare '-DWANTED=COMPONENTS;oi'
holds err "no component 'oi'"
exits 1 cmake bare -DWANTED=2
holds err 'requested version "2"'
