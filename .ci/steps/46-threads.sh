# shellcheck shell=bash
# Threads that share handles pass ThreadSanitizer.
scripts/install-packages.sh build test
cmake -S . -B build-threads --log-level=WARNING -DCMAKE_BUILD_TYPE=Debug -DMIGUNG_TESTS=ON \
    -DMIGUNG_SANITIZE=thread
cmake --build build-threads --target test_threads

# ThreadSanitizer cannot start where addresses are randomised widely. Some containers forbid
# turning that off.
launcher=(setarch -R)
"${launcher[@]}" true 2>/dev/null || launcher=()
"${launcher[@]}" build-threads/tests/test_threads
