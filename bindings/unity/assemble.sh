#!/usr/bin/env bash
# Assembles the Unity package in build-unity/, as a folder and a tarball, from what `make dotnet`
# has built.
set -euo pipefail
cd "$(dirname "$0")/../.."

name=com.migung.dungeons
package=build-unity/$name

# platform KEY ENABLED [SETTING...]
platform() {
    printf '  - first:\n      %s\n    second:\n      enabled: %s\n' "$1" "$2"
    if (($# > 2)); then
        printf '      settings:\n'
        printf '        %s\n' "${@:3}"
    else
        printf '      settings: {}\n'
    fi
}

plugin_importer() {
    printf 'PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  isOverridable: 0\n'
    printf '  isExplicitlyReferenced: 0\n  validateReferences: 1\n  platformData:\n'
}

# native_importer EDITOR_OS PLAYER
native_importer() {
    plugin_importer
    platform 'Any:' 0
    platform 'Editor: Editor' 1 'CPU: x86_64' 'DefaultValueInitialized: true' "OS: $1"
    local player
    for player in Linux64 OSXUniversal Win Win64; do
        if [[ $player == "$2" ]]; then
            platform "Standalone: $player" 1 'CPU: x86_64'
        else
            platform "Standalone: $player" 0 'CPU: None'
        fi
    done
}

importer_of() {
    case $1 in
    */libmigung.so) native_importer Linux Linux64 ;;
    */migung.dll) native_importer Windows Win64 ;;
    *.dll) plugin_importer && platform 'Any:' 1 ;;
    *.cs) printf 'MonoImporter:\n  serializedVersion: 2\n  executionOrder: 0\n' ;;
    *.asmdef) printf 'AssemblyDefinitionImporter:\n  externalObjects: {}\n' ;;
    package.json) printf 'PackageManifestImporter:\n  externalObjects: {}\n' ;;
    *.md | *.xml) printf 'TextScriptImporter:\n  externalObjects: {}\n' ;;
    *) printf 'folderAsset: yes\nDefaultImporter:\n  externalObjects: {}\n' ;;
    esac
}

# Scenes find a script by its GUID, which comes from its path here: never move a component's file.
write_meta() {
    printf 'fileFormatVersion: 2\nguid: %s\n' "$(printf %s "$name/$1" | md5sum | cut -c 1-32)"
    importer_of "$1"
}

# The README is the manual's page on Unity, and the manual goes with it. Unity imports nothing from
# a folder whose name ends in ~. Links into migung's sources become plain text.
add_manual() {
    local manual='Documentation~'
    cp -r docs "$package/$manual"
    sed -i -zE 's/\[([^][]*)\]\(\.\.\/[^)]*\)/\1/g' "$package/$manual"/*.md
    sed -E "s/\]\(([^#):]+[#)])/]($manual\/\1/g" "$package/$manual/unity.md" >"$package/README.md"
}

rm -rf "$package"
mkdir -p "$package"/Plugins/{Linux,Windows}
cp -r bindings/unity/{package.json,Runtime,Editor} "$package"
add_manual
cp LICENSE "$package/LICENSE.md"
cp build-dotnet/artifacts/bin/Migung/release/Migung.Managed.{dll,xml} "$package/Plugins"
cp build-dotnet/runtimes/linux-x64/native/libmigung.so "$package/Plugins/Linux"
cp build-dotnet/runtimes/win-x64/native/migung.dll "$package/Plugins/Windows"

# Unity ignores a file of an installed package that has no .meta.
mapfile -t paths < <(find "$package" -mindepth 1 -name '*~' -prune -o -printf '%P\n')
for path in "${paths[@]}"; do
    write_meta "$path" >"$package/$path.meta"
done

tar --create --gzip --file "$package.tgz" --directory build-unity --sort=name --owner=0 --group=0 \
    --transform "s/^$name/package/" "$name"
echo "The Unity package is $package.tgz"
