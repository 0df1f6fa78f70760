#!/usr/bin/env bash
# Assembles the Unity package in build-unity/, as a folder and a tarball, from what `make` and
# `make dotnet` have built.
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

# native_importer EDITOR_OS PLAYER CPU
native_importer() {
    plugin_importer
    platform 'Any:' 0
    platform 'Editor: Editor' 1 "CPU: $3" 'DefaultValueInitialized: true' "OS: $1"
    local player
    for player in Linux64 OSXUniversal Win Win64; do
        if [[ $player == "$2" ]]; then
            platform "Standalone: $player" 1 "CPU: $3"
        else
            platform "Standalone: $player" 0 'CPU: None'
        fi
    done
}

# For the platforms on which IL2CPP compiles the core into the game.
linked_importer() {
    plugin_importer
    platform 'Any:' 0
    platform 'Editor: Editor' 0 'DefaultValueInitialized: true'
    platform 'Android: Android' 1
    platform 'WebGL: WebGL' 1
    platform 'iPhone: iOS' 1
}

# For every other platform. Two assemblies may share a name if no platform has both.
unlinked_importer() {
    plugin_importer
    platform "'': Any" 0 'Exclude Android: 1' 'Exclude WebGL: 1' 'Exclude iOS: 1'
    platform 'Any:' 1
}

# Pixel art: it is not resized, blurred or compressed.
tileset_importer() {
    cat <<'END'
TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  textureSettings:
    serializedVersion: 2
    filterMode: 0
    wrapU: 1
    wrapV: 1
  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 2048
    textureFormat: -1
    textureCompression: 0
END
}

importer_of() {
    case $1 in
    */libmigung.so) native_importer Linux Linux64 x86_64 ;;
    */migung.dll) native_importer Windows Win64 x86_64 ;;
    */libmigung.dylib) native_importer OSX OSXUniversal AnyCPU ;;
    Plugins/IL2CPP/*) linked_importer ;;
    *.dll) unlinked_importer ;;
    *.png) tileset_importer ;;
    *.shader) printf 'ShaderImporter:\n  externalObjects: {}\n' ;;
    *.mat) printf 'NativeFormatImporter:\n  mainObjectFileID: 2100000\n' ;;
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

# The core is one file with its header inside, so that it needs no include path.
add_linked_core() {
    local work=build-unity/linked
    scripts/amalgamate.sh "$work"
    sed -e "/^#include \"migung.h\"/{r $work/migung.h" -e 'd}' "$work/migung.c" \
        >"$package/Plugins/IL2CPP/migung.c"
    scripts/dotnet.sh build bindings/dotnet/Migung --configuration Release --verbosity quiet \
        --property:CoreIsLinked=true --property:ArtifactsPath="$PWD/$work"
    cp "$work/bin/Migung/release/Migung.Managed.dll" "$package/Plugins/IL2CPP"
}

# Any map has the same tileset beside it.
add_tileset() {
    build/migung generate --seed 7 --tile-size 32 -o build-unity/any.tmx
    cp build-unity/any.tiles.png "$package/Resources/migung/Tiles.png"
}

rm -rf "$package"
mkdir -p "$package"/Plugins/{Linux,Windows,macOS,IL2CPP}
cp -r bindings/unity/{package.json,Runtime,Editor,Resources} "$package"
# Unity imports nothing from a folder whose name ends in ~.
scripts/ship-manual.sh "$package" 'Documentation~' unity.md
add_linked_core
add_tileset
cp LICENSE "$package/LICENSE.md"
cp build-dotnet/artifacts/bin/Migung/release/Migung.Managed.{dll,xml} "$package/Plugins"
cp build-dotnet/runtimes/linux-x64/native/libmigung.so "$package/Plugins/Linux"
cp build-dotnet/runtimes/win-x64/native/migung.dll "$package/Plugins/Windows"
cp build-dotnet/runtimes/osx/native/libmigung.dylib "$package/Plugins/macOS"

# Unity ignores a file of an installed package that has no .meta.
mapfile -t paths < <(find "$package" -mindepth 1 -name '*~' -prune -o -printf '%P\n')
for path in "${paths[@]}"; do
    write_meta "$path" >"$package/$path.meta"
done

tar --create --gzip --file "$package.tgz" --directory build-unity --sort=name --owner=0 --group=0 \
    --transform "s/^$name/package/" "$name"
echo "The Unity package is $package.tgz"
