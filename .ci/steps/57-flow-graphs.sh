# shellcheck shell=bash
# Level graphs from other games: on a map of two leaves a room, no seed of 1,000 is refused or
# unsound, and the outside player finds no fault in 20 of each.
graphs=$PWD/../shared/flows
if [[ ! -d $graphs ]]; then
    echo "Skipped: there is no ../shared/flows."
    exit 0
fi

scripts/install-packages.sh conform
make soak

rm -rf build-soak/graphs
mkdir build-soak/graphs
cd build-soak/graphs || exit
tiles_a_leaf=172 # of the default partition
for graph in "$graphs"/*.mmd; do
    recipe=$(basename "$graph" .mmd).yaml
    rooms=$(grep -e --- "$graph" | grep -oE '\w+' | sort -u | wc -l)
    tiles=$((rooms * 2 * tiles_a_leaf))
    height=$(awk -v tiles="$tiles" 'BEGIN { print int(sqrt(tiles / 1.5) + 0.5) }')
    cat >"$recipe" <<END
edition: 2
map: {width: $((tiles / height)), height: $height}
flow:
  graph:
    map: |
$(sed 's/^/      /' "$graph")
END
    ../tests/soak "$recipe" 20 1 .
done
printf '%s\0' ./*.yaml | xargs -0 -I {} -P "$(getconf _NPROCESSORS_ONLN)" ../tests/soak {} 1000
python3 "$graphs/../playtest.py" ./*.json
