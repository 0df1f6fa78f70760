#!/usr/bin/env bash
# Uses build-dist/ as someone who downloaded it would, outside the checkout.
# shellcheck source=../support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

mkdir 'my games'
cd 'my games'
cp -R "$source_dir/build-dist" download

# Prints the files that a page links to.
links_of() {
    grep -oP '\]\(\K[^#):]+(?=[#)])' "$1" || true
}

stands_alone() {
    local page target
    [[ -s $1/README.md ]] || fail "$1 has no README"
    cat "$1"/LICENSE* | cmp -s - "$source_dir/LICENSE" || fail "$1 lacks the licence"
    ! grep -nE '[^a-z ]make\b|^make |\bbuild-[a-z]+/|checkout' "$1/README.md" ||
        fail "the README of $1 speaks of migung's sources"
    while IFS= read -r page; do
        for target in $(links_of "$page"); do
            [[ -e $(dirname "$page")/$target ]] || fail "$page links to $target, which is not there"
        done
    done < <(find "$1" -name '*.md')
}

# exports_are LIBRARY [ENTRY_POINT]: the names on standard input are the header's, and no others.
exports_are() {
    LC_ALL=C sort >exported
    printf '%s\n' "${@:2}" | LC_ALL=C sort - declared | grep . | diff - exported ||
        fail "$1 exports other names than migung.h has"
}

check_linux() {
    llvm-nm --dynamic --defined-only --just-symbol-name "$1" | exports_are "$@"
    llvm-objdump --private-headers "$1" >headers
    ! grep NEEDED headers | grep -vE ' lib(c|m|pthread)\.so\.|ld-linux' ||
        fail "$1 needs more than glibc"
    [[ $(grep -oP 'GLIBC_2\.\K\d+' headers | sort -n | tail -1) -le 17 ]] ||
        fail "$1 needs a glibc after 2.17"
}

check_windows() {
    llvm-readobj --coff-exports "$1" | sed -n 's/^ *Name: //p' | exports_are "$@"
    llvm-objdump --private-headers "$1" >headers
    ! grep 'DLL Name' headers | grep -vE ' (KERNEL32|msvcrt)\.dll' ||
        fail "$1 needs more than Windows has"
}

check_macos() {
    local processor
    for processor in x86_64 arm64; do
        llvm-nm --arch=$processor --extern-only "$1" | sed -n 's/^.* T _//p' | exports_are "$@"
        llvm-objdump --macho --arch=$processor --private-headers "$1" >$processor
        ! grep -A2 LC_LOAD_DYLIB $processor | grep ' name ' | grep -vF /usr/lib/libSystem.B.dylib ||
            fail "$1 needs more than macOS has"
    done
    holds arm64 LC_CODE_SIGNATURE
}

# has_libraries FOLDER NAME [ENTRY_POINT]
has_libraries() {
    local system file
    for system in "linux lib$2.so" "windows $2.dll" "macos lib$2.dylib"; do
        file=$(find "$1" -name "${system#* }")
        [[ -f $file ]] || fail "$1 lacks ${system#* }"
        "check_${system% *}" "$file" "${@:3}"
    done
}

unpack() {
    mkdir unity npm
    tar -xzf download/com.migung.dungeons-*.tgz -C unity --strip-components=1
    tar -xzf download/migung-*.tgz -C npm --strip-components=1
    rm unity/LICENSE.md.meta
    unzip -q download/migung-godot-[0-9]*.zip -d godot
    unzip -q download/migung-godot-demo-*.zip
    unzip -q download/Migung.*.nupkg -d nuget
    unzip -q download/migung-c-*.zip
    unzip -q download/migung-playground-*.zip
}

core_compiles() (
    cd migung-c
    awk '/^```/ { inside = !inside; next } inside' README.md >readme.sh
    exits 0 bash -e readme.sh
    is_empty err
    migung generate --set rooms.count=12 --seed 7 --format json |
        jq --raw-output '.floors[0].tiles[]' >wanted
    same out wanted
)

playground_is_whole() {
    local file files
    files=$(grep -oP '(src|href)="\K[^"#]+' migung-playground/index.html)
    for file in $files; do
        [[ -s migung-playground/$file ]] || fail "the playground lacks $file"
    done
}

godot_agrees() (
    export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
    local godot=(timeout 300 "$source_dir/scripts/godot.sh" --headless --path godot)
    local preset hash presets=(keep caverns)
    echo config_version=5 >godot/project.godot
    cp "$source_dir/tests/dist/hashes.gd" godot
    # Godot 4.6 crashes as it leaves a headless import in which it first found an extension.
    mkdir godot/.godot
    echo res://addons/migung/migung.gdextension >godot/.godot/extension_list.cfg
    exits 0 "${godot[@]}" --import
    exits 0 "${godot[@]}" --script hashes.gd -- "${presets[@]}"
    ! grep ERROR err || fail "Godot printed an error"
    for preset in "${presets[@]}"; do
        hash=$(migung generate --preset "$preset" --seed 7 --format json | jq --raw-output .hash)
        (($(grep -cx "hash $preset $hash" out) == 2)) || fail "$preset is not $hash: $(cat out)"
    done
)

failure_keeps_the_download() {
    mkdir broken
    printf '#!/bin/sh\necho "npm broke" >&2\nexit 1\n' >broken/npm
    chmod +x broken/npm
    PATH=$PWD/broken:$PATH exits 1 "$source_dir/scripts/dist/gather.sh"
    holds err 'npm broke'
    diff -rq download "$source_dir/build-dist" || fail "a failed run changed the download"
}

unpack
cc -E -P -DMIGUNG_EXPORTS migung-c/migung.h | tr '\n' ' ' |
    grep -oP 'visibility\("default"\)[^;]*?\Kmigung_\w+(?=\()' >declared
has_libraries godot migung_godot migung_godot_init
has_libraries unity migung
has_libraries nuget migung
core_compiles
playground_is_whole
failure_keeps_the_download
diff -rq godot/addons migung-godot-demo/addons || fail "the demo has another add-on"
godot_agrees
for package in download godot/addons/migung unity npm nuget migung-{c,playground,godot-demo}; do
    stands_alone "$package"
done
echo "The download works."
