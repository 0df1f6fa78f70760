#!/usr/bin/env bash
# Runs Godot 4: the one that GODOT names, or else one on the path. Failing both, it unpacks Debian's
# newest into .godot-sdk/, unless MIGUNG_INSTALL=0. The system's packages and sources stay as they
# are.
#
#   scripts/godot.sh ARGUMENT...
set -euo pipefail
sdk=$(cd "$(dirname "$0")/.." && pwd)/.godot-sdk

is_godot_4() {
    command -v "$1" >/dev/null && [[ $("$1" --headless --version 2>/dev/null) == 4.* ]]
}

# The mirror from which apt takes this system's own release.
debian_mirror() {
    # shellcheck disable=SC2016 # The format is apt's to expand.
    apt-get indextargets --no-release-info --format '$(REPO_URI)' \
        "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sed -n 1p
}

# Debian 12 has only Godot 3. With an empty record of what is installed, apt brings all that the
# unstable suite's Godot needs, down to its libc. Mesa lets it draw: the system's would not load.
fetch() (
    apt=$sdk/apt
    rm -rf "$sdk"
    trap 'rm -rf "$apt"' EXIT
    mkdir -p "$apt"/{lists/partial,archives/partial,empty,root}
    touch "$apt/status"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) sid main" \
        >"$apt/sources.list"
    cat >"$apt/apt.conf" <<CONF
Dir::Etc::SourceList "$apt/sources.list";
Dir::Etc::SourceParts "$apt/empty";
Dir::State::Lists "$apt/lists";
Dir::State::Status "$apt/status";
Dir::Cache "$apt";
Dir::Cache::Archives "$apt/archives";
#clear APT::Update::Post-Invoke;
CONF
    apt-get -qq -c "$apt/apt.conf" update
    apt-get -qq -c "$apt/apt.conf" install --yes --download-only --no-install-recommends \
        godot libgl1 libglx-mesa0 libgl1-mesa-dri
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --extract "$package" "$apt/root"
    done
    mv "$apt/root" "$sdk/root"
)

if [[ -n ${GODOT:-} ]]; then
    exec "$GODOT" "$@"
fi
for name in godot godot4; do
    if is_godot_4 "$name"; then
        exec "$name" "$@"
    fi
done

if [[ ! -x $sdk/root/usr/bin/godot ]]; then
    if [[ ${MIGUNG_INSTALL:-1} == 0 ]] || ! command -v apt-get >/dev/null; then
        echo "This needs Godot 4.4 or later. Put godot on the path, or set GODOT to it." >&2
        exit 1
    fi
    echo "Unpacking Debian's Godot into $sdk (MIGUNG_INSTALL=0 skips this)" >&2
    fetch >&2
fi

libraries=$sdk/root/usr/lib/$(uname -m)-linux-gnu
loaders=("$libraries"/ld-linux*)
export LIBGL_DRIVERS_PATH=$libraries/dri
exec "${loaders[0]}" --library-path "$libraries:$libraries/pulseaudio" "$sdk/root/usr/bin/godot" "$@"
