# shellcheck shell=bash
# The raw layers of the JavaScript and C# bindings are what migung.h gives today.
scripts/install-packages.sh wasm
scripts/install-npm.sh
bindings/generator/run.sh --check
