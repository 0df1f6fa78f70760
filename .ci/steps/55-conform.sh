# shellcheck shell=bash
# An outside checker, written apart from ours, finds no fault in the JSON of 1,000 varied dungeons,
# or of 200 of each preset of release 1.0.0. It knows no later key.
conform=../shared/conform.py
if [[ ! -f $conform ]]; then
    echo "Skipped: there is no $conform."
    exit 0
fi

scripts/install-packages.sh conform
make soak

# The files stay, so that one named in a fault can be looked at.
folder=build-soak/dungeons
rm -rf "$folder"
mkdir "$folder"
build-soak/tests/soak varied 1000 5 "$folder"
for preset in classic crypt halls mines tabletop temple tower warren; do
    build-soak/tests/soak "$preset" 200 5 "$folder"
done
printf '%s\0' "$folder"/*.json | xargs -0 -n 100 -P "$(getconf _NPROCESSORS_ONLN)" python3 "$conform"
echo "$conform finds no fault."
