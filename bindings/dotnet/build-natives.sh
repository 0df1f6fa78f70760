#!/usr/bin/env bash
# Builds the core for Linux, Windows and macOS, into the folders that a NuGet package has for them.
set -euo pipefail
cd "$(dirname "$0")/../.."

runtimes=build-dotnet/runtimes
scripts/natives.sh linux $runtimes/linux-x64/native/libmigung.so
scripts/natives.sh windows $runtimes/win-x64/native/migung.dll
scripts/natives.sh macos $runtimes/osx/native/libmigung.dylib
