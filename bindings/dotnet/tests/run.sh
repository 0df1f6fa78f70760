#!/usr/bin/env bash
# Tests the C# library under .NET and Mono, and its package, after `make` and `make dotnet`.
set -euo pipefail
cd "$(dirname "$0")/../../.."
root=$PWD
dotnet=$root/scripts/dotnet.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
built=build-dotnet/artifacts/bin/Migung.Tests/release

test_under_dotnet() {
    "$dotnet" build bindings/dotnet/tests/Migung.Tests --configuration Release --verbosity quiet
    "$dotnet" "$built/Migung.Tests.dll"
}

# The very DLL that is shipped, called from tests that Mono's own compiler builds.
test_under_mono() {
    cp "$built"/{Migung.Managed.dll,libmigung.so} "$scratch"
    mcs -warnaserror -langversion:7.2 -r:Facades/netstandard.dll -r:System.Numerics.dll \
        -r:"$scratch/Migung.Managed.dll" -out:"$scratch/Tests.exe" \
        bindings/dotnet/tests/Migung.Tests/*.cs
    mono "$scratch/Tests.exe"
}

# A new project outside the checkout takes the package, and runs the first example of its README
# and of the guide.
test_package() (
    mkdir "$scratch/my game"
    cd "$scratch/my game"
    export NUGET_PACKAGES=$scratch/packages
    cp "$root/bindings/dotnet/nuget.config" .
    "$dotnet" new console --name Game --output . --no-restore --no-update-check >/dev/null
    "$dotnet" nuget add source "$root/build-dotnet" --name migung --configfile nuget.config
    "$dotnet" add package Migung >/dev/null
    readme=$(echo "$NUGET_PACKAGES"/migung/*/README.md)
    if grep -F '](' "$readme"; then
        echo "The package holds no page that its README could link to." >&2
        exit 1
    fi

    hash=$("$root/build/migung" generate --preset crypt --set floors.count=2 --seed 7 --format json |
        jq --raw-output .hash)
    for page in "$readme" "$root/docs/csharp.md"; do
        awk '/^```/ { inside = $0 == "```csharp" && !blocks++; next } inside' "$page" >Program.cs
        "$dotnet" run --property:TreatWarningsAsErrors=true >output
        grep "^hash $hash$" output
    done
    test -s bin/Debug/*/runtimes/win-x64/native/migung.dll
    test -s bin/Debug/*/runtimes/osx/native/libmigung.dylib
)

test_under_dotnet
test_under_mono
test_package
