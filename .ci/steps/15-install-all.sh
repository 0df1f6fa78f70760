# shellcheck shell=bash
# Later steps run side by side, and two installers cannot.
scripts/install-packages.sh bench browser conform consumers cross deb fuzz lint llvm mingw mono \
    readers wasm wine zip zip
scripts/install-npm.sh
