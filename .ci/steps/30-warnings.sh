# shellcheck shell=bash
# Everything builds without a warning, optimised, with both compilers.
scripts/install-packages.sh build test bench lint
for compiler in gcc clang; do
    cmake -S . -B "build-$compiler" --log-level=WARNING -DCMAKE_C_COMPILER="$compiler" \
        -DMIGUNG_WERROR=ON -DMIGUNG_TESTS=ON -DMIGUNG_BENCH=ON
    cmake --build "build-$compiler"
done
