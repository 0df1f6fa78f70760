#!/usr/bin/env bash
# Builds the core for Linux and Windows, into the folders that a NuGet package has for them.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ $(uname -sm) != 'Linux x86_64' ]]; then
    echo "The packages are built on x86-64 Linux. For other systems, see docs/csharp.md." >&2
    exit 1
fi

# build RUNTIME BUILT_FILE PACKED_FILE [CMAKE_OPTION...]
build() {
    local folder=build-dotnet/core-$1
    cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DMIGUNG_TOOLS=OFF \
        -DCMAKE_RULE_MESSAGES=OFF "${@:4}"
    cmake --build "$folder" --target migung_shared --parallel "$(getconf _NPROCESSORS_ONLN)"
    install -D "$folder/$2" "build-dotnet/runtimes/$1/native/$3"
}

build linux-x64 libmigung.so libmigung.so -DCMAKE_SHARED_LINKER_FLAGS=-s
# Static, so that it needs none of MinGW's own DLLs.
build win-x64 libmigung.dll migung.dll -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
    -DCMAKE_SHARED_LINKER_FLAGS='-s -static -Wl,--no-insert-timestamp'
