#!/usr/bin/env bash
# Tests what can be tested of the Unity package without Unity, after `make` and `make unity`.
set -euo pipefail
cd "$(dirname "$0")/../../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --extract --file build-unity/com.migung.dungeons.tgz --directory "$scratch"
package=$scratch/package
dll=$package/Plugins/Windows/migung.dll
linked=$package/Plugins/IL2CPP

fail() {
    echo "$1" >&2
    exit 1
}

check_files() {
    local path
    while read -r path; do
        [[ -f $path.meta ]] || fail "$path has no .meta"
    done < <(find "$package" -mindepth 1 -name '*~' -prune -o ! -name '*.meta' -print)
    [[ -z $(grep -rh '^guid: ' "$package" | sort | uniq -d) ]] || fail "A GUID is used twice."
    [[ -z $(find "$package" -name '*.dll' ! -path "$linked/*" -printf '%f\n' | sort -f | uniq -di) ]] ||
        fail "Two DLLs share a name."

    jq --exit-status .name "$package"/*/*.asmdef >/dev/null
    grep -qF "VERSION \"$(jq --raw-output .version "$package/package.json")\"" include/migung.h ||
        fail "The package's version is not the core's."
}

# The two assemblies share a name, so each platform must get just one.
check_linked_platforms() {
    local meta excluded
    excluded=$(sed -n 's/^ *Exclude \(.*\): 1$/\1/p' "$package/Plugins/Migung.Managed.dll.meta" | xargs)
    for meta in "$linked"/{migung.c,Migung.Managed.dll}.meta; do
        [[ $(grep -B2 'enabled: 1' "$meta" | sed -n 's/^      [A-Za-z]*: \([A-Za-z]\+\)$/\1/p' | xargs) == "$excluded" ]] ||
            fail "$meta is not for just these: $excluded"
    done
    [[ $excluded == 'Android WebGL iOS' ]] || fail "The core is linked on $excluded."
}

check_resources() {
    local name count=0
    while read -r name; do
        compgen -G "$package/Resources/$name.*" >/dev/null || fail "There is no resource $name."
        count=$((count + 1))
    done < <(grep -rhoP 'Resources\.Load<\w+>\("\K[^"]+' "$package/Runtime")
    ((count > 0)) || fail "No resource was found to check."
    grep -qF "$(grep '^guid: ' "$package/Resources/migung/Shaded.shader.meta")" \
        "$package/Resources/migung/Plain.mat" || fail "The material has lost its shader."
}

check_links() {
    local page target count=0
    while read -r page; do
        while read -r target; do
            [[ -e $(dirname "$page")/$target ]] || fail "$page links to $target, which is not there."
            count=$((count + 1))
        done < <(grep -oP '\]\(\K[^#):]+(?=[#)])' "$page")
    done < <(find "$package" -name '*.md')
    ((count > 0)) || fail "No link was found to check."
}

# Saved scenes hold these.
check_guids() {
    grep -qx 'guid: 6ca980fbab8314f740d8d1592e6cc10a' "$package/Runtime/MigungDungeon.cs.meta" ||
        fail "MigungDungeon's GUID has changed."
    grep -qx 'guid: 47fa14faaa56f7399104d0048f163a6c' "$package/Runtime/MigungItem.cs.meta" ||
        fail "MigungItem's GUID has changed."
    grep -qx 'guid: ec912c456477a38ae2af13c3310db0f7' "$package/Runtime/MigungTilemap.cs.meta" ||
        fail "MigungTilemap's GUID has changed."
    grep -qx 'guid: 7ff24ab8acc71edcad56ab5fe5286f4b' "$package/Runtime/MigungRecipe.cs.meta" ||
        fail "MigungRecipe's GUID has changed."
}

check_scripts_compile() {
    local player
    mkdir -p build-dotnet/unity-guide
    awk '/^```/ { inside = $0 == "```csharp"; next } inside' docs/unity.md \
        >build-dotnet/unity-guide/Example.cs
    for player in false true; do
        scripts/dotnet.sh build bindings/unity/tests --configuration Release --verbosity quiet \
            --configfile bindings/dotnet/nuget.config --property:Player="$player" --no-dependencies
    done
}

# The library's tests run on the assembly for IL2CPP, with the packed source loaded into Mono's own
# program, where "__Internal" looks. They run again with a libmigung.so instead, which is how a
# game on Android reaches the core without IL2CPP.
check_linked_core() {
    local folder=$scratch/linked
    mkdir "$folder"
    cc -std=c11 -Wall -Wextra -Werror -shared -fPIC "$linked/migung.c" -o "$scratch/core.so"
    cp "$linked/Migung.Managed.dll" "$folder"
    mcs -langversion:7.2 -r:Facades/netstandard.dll -r:System.Numerics.dll \
        -r:"$folder/Migung.Managed.dll" -out:"$folder/Tests.exe" bindings/dotnet/tests/Migung.Tests/*.cs
    LD_PRELOAD=$scratch/core.so mono "$folder/Tests.exe"
    cp "$package/Plugins/Linux/libmigung.so" "$folder"
    mono "$folder/Tests.exe"
}

check_dll_needs_only_windows() {
    local needed
    needed=$(x86_64-w64-mingw32-objdump -p "$dll" | sed -n 's/.*DLL Name: //p' | sort -f | xargs)
    [[ $needed == 'KERNEL32.dll msvcrt.dll' ]] || fail "migung.dll needs $needed"
}

check_dll_hashes() {
    local preset seed queries=()
    for preset in $(build/migung presets | awk '{print $1}'); do
        for seed in 0 9007199254740993 18446744073709551615; do
            queries+=("preset=$preset" "$seed")
            build/migung generate --preset "$preset" --seed "$seed" --format json | jq -r .hash
        done
    done >"$scratch/expected"

    x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -Iinclude bindings/unity/tests/windows_hash.c \
        -o "$scratch/windows_hash.exe"
    WINEPREFIX=$PWD/build-dotnet/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        wine "$scratch/windows_hash.exe" "$dll" "${queries[@]}" >"$scratch/actual"
    diff --strip-trailing-cr "$scratch/expected" "$scratch/actual"
    echo "migung.dll gives the command's $(wc -l <"$scratch/actual") hashes under Wine."
}

check_files
check_linked_platforms
check_resources
check_links
check_guids
check_scripts_compile
check_linked_core
check_dll_needs_only_windows
check_dll_hashes
