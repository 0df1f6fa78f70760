#!/usr/bin/env bash
# Has Khronos's validator judge GLB files, and three.js load them.
# shellcheck source=../support/shell.sh
source "$(dirname "$0")/../support/shell.sh"
"$source_dir/scripts/install-npm.sh"

node "$source_dir/tests/readers/glb.test.js"

migung generate --preset tower --seed 3 -o direct.glb
migung generate --preset tower --seed 3 -o saved.json
migung export saved.json -o exported.glb
same direct.glb exported.glb

for length in 0 -1 2m 1,5 nan 1e9 ''; do
    refuses 'must be a number from 0.001 to 10000' export saved.json --wall-height "$length" -o direct.glb
done
same direct.glb exported.glb
