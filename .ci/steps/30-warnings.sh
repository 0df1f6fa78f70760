# shellcheck shell=bash
# Everything builds without a warning, with both compilers. gcc finds more when it optimises, and
# later steps use that build.
scripts/install-packages.sh build test bench lint
everything=(--log-level=WARNING -DMIGUNG_WERROR=ON -DMIGUNG_TESTS=ON -DMIGUNG_BENCH=ON)
cmake -S . -B build-soak "${everything[@]}" -DCMAKE_BUILD_TYPE=Release
cmake --build build-soak
cmake -S . -B build-clang "${everything[@]}" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang
cmake --build build-clang
