#!/usr/bin/env bash
# pkg-config gives the flags for each library, from a moved tree.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"
install_and_move moved

run_manual_block 'pkg-config --cflags'
game_works ./game
game_works ./game-static
tool_works ./tool
[[ $(loaded_by tool) == 'libmigung-io.so.1 libmigung.so.1' ]] || fail "tool is not shared"

export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig
[[ $(migung --version) == "migung $(pkg-config --modversion migung-io)" ]] || fail "versions differ"

# With only the archives left, --static must name all that they need.
rm "$PREFIX"/lib/*.so*
read -ra flags < <(pkg-config --cflags --libs --static migung-io)
exits 0 cc tool.c "${flags[@]}" -o tool
tool_works ./tool

exits 0 pkg-config --print-requires-private "$PREFIX/lib/pkgconfig/migung-io.pc"
holds out 'jansson >= 2.13'
