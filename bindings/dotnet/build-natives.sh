#!/usr/bin/env bash
# Builds the core for Linux, Windows and macOS, into the folders that a NuGet package has for them.
set -euo pipefail
cd "$(dirname "$0")/../.."

runtimes=build-dotnet/runtimes
# Two at a time: macOS is two targets by itself.
xargs -L 1 -P 2 scripts/natives.sh <<END
linux $runtimes/linux-x64/native/libmigung.so
windows $runtimes/win-x64/native/migung.dll
END
scripts/natives.sh macos $runtimes/osx/native/libmigung.dylib
