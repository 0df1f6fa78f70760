# shellcheck shell=bash
# The download works outside the checkout. It takes the packages that the steps before have built.
if ! scripts/godot.sh --headless --version; then
    echo "SKIPPED: Godot 4 is not here and could not be fetched, so the download was not made."
    exit 0
fi
make --assume-old={web,unity,godot} test-dist
