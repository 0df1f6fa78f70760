#!/usr/bin/env bash
# Installs the missing packages of each group named, on Debian and Ubuntu. Elsewhere it only
# names them. MIGUNG_INSTALL=0 turns it off.
#
#   scripts/install-packages.sh GROUP...
set -euo pipefail

packages_of() {
    case $1 in
    build) echo gcc libc6-dev cmake pkg-config libyaml-dev libjansson-dev libcairo2-dev \
        libglib2.0-dev libxml2-dev fonts-dejavu-core ;;
    test) echo libcmocka-dev bsdutils jq ;;
    readers) echo tiled jq netpbm poppler-utils fonts-nanum parallel ;;
    deb) echo dpkg-dev file ;;
    consumers) echo g++ clang git liblzma-dev groff-base bsdutils bash-completion zsh fish jq ;;
    bench) echo libtcod-dev libsdl2-dev ;;
    lint) echo clang clang-format clang-tidy libomp-dev shellcheck ;;
    fuzz) echo clang libclang-rt-dev libomp-dev llvm ;;
    wasm) echo clang lld wasi-libc libclang-rt-dev-wasm32 xz-utils ;;
    mingw) echo gcc libc6-dev cmake gcc-mingw-w64-x86-64-win32 ;;
    llvm) echo llvm ;;
    zip) echo zip unzip ;;
    cross) echo gcc-{i686,aarch64,s390x}-linux-gnu libc6-dev-{i386,arm64,s390x}-cross qemu-user ;;
    mono) echo mono-mcs mono-devel jq ;;
    wine) echo wine wine64 jq ;;
    browser) echo chromium firefox-esr ;;
    node) echo nodejs npm ;;
    conform) echo python3 ;;
    *) echo "$0: no group is called '$1'" >&2 && return 2 ;;
    esac
}

# A package also counts as installed when another one provides it.
is_installed() {
    grep -qE "^ii .* ${1//+/[+]}[ ,]" <<<"$installed"
}

[[ ${MIGUNG_INSTALL:-1} != 0 ]] || exit 0

wanted=()
for group in "$@"; do
    packages=$(packages_of "$group")
    read -ra packages <<<"$packages"
    wanted+=("${packages[@]}")
done

if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of: ${wanted[*]}"
    echo "  Fedora: dnf install gcc cmake pkgconf {libyaml,jansson,cairo,glib2,libxml2}-devel" \
        "libcmocka-devel jq dejavu-sans-fonts"
    echo "  Arch:   pacman -S gcc cmake pkgconf libyaml jansson cairo glib2 libxml2 cmocka" \
        "jq ttf-dejavu"
    echo "  macOS:  brew install cmake pkgconf libyaml jansson cairo glib libxml2 cmocka jq libomp"
    exit 0
fi >&2

installed=$(dpkg-query --show --showformat='${db:Status-Abbrev} ${Package} ${Provides} \n')
missing=()
for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing with apt-get (MIGUNG_INSTALL=0 skips this): ${missing[*]}" >&2
as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "There is no sudo; install them as root." >&2 && exit 1; }
    as_root=(sudo "${as_root[@]}")
fi
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}"
