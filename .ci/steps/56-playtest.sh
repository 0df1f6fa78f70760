# shellcheck shell=bash
# An outside player, written apart from our checker, can finish 1,000 dungeons with the keys that
# direct a floor, 600 with random flows, 600 with shapes, terrain and buildings, and 200 of each
# preset in edition 2. It finds no secret door given away, and each floor to be its flow.
playtest=../shared/playtest.py
if [[ ! -f $playtest ]]; then
    echo "Skipped: there is no $playtest."
    exit 0
fi

scripts/install-packages.sh conform
make soak

# The files stay, so that one named in a fault can be looked at.
folder=build-soak/played
rm -rf "$folder"
mkdir "$folder"
build-soak/tests/soak directed 700 5 "$folder"
build-soak/tests/soak staged 300 5 "$folder"
build-soak/tests/soak flows 500 5 "$folder"
build-soak/tests/soak cactus 100 5 "$folder"
build-soak/tests/soak places 600 5 "$folder"
for preset in $(build-soak/migung presets | awk '{print $1}'); do
    build-soak/tests/soak "$preset&edition=2" 200 5 "$folder"
done
printf '%s\0' "$folder"/*.json | xargs -0 -n 100 -P "$(getconf _NPROCESSORS_ONLN)" python3 "$playtest"
echo "$playtest finds no fault."
