# shellcheck shell=bash
# Plain CMake builds the core with no other library in reach, and a program links with it alone.
cmake -S . -B build-core --log-level=WARNING --no-warn-unused-cli -DMIGUNG_TOOLS=OFF \
    -DCMAKE_BUILD_TYPE=None -DMIGUNG_WERROR=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
cmake --build build-core
cc -std=c99 -Iinclude examples/first_dungeon.c build-core/libmigung.a -o build-core/first_dungeon
build-core/first_dungeon >/dev/null
