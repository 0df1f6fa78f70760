#!/usr/bin/env bash
# Renews the raw layers of the JavaScript and C# bindings from migung.h.
#
#   bindings/generator/run.sh [--check]    --check writes nothing, and fails if they have drifted
set -euo pipefail
cd "$(dirname "$0")/../.."

npx --no -- esbuild bindings/generator/main.ts --bundle --platform=node --format=esm \
    --packages=external --log-level=warning --outfile=build-bindings/generator.js
node build-bindings/generator.js "$@"
