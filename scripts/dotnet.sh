#!/usr/bin/env bash
# Runs dotnet. Where none is on the path, it installs conda-forge's SDK into .dotnet-sdk/ with
# micromamba, unless MIGUNG_INSTALL=0.
#
#   scripts/dotnet.sh ARGUMENT...
set -euo pipefail
sdk=$(cd "$(dirname "$0")/.." && pwd)/.dotnet-sdk

export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false
export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
# No build server stays behind.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false

if command -v dotnet >/dev/null; then
    exec dotnet "$@"
fi

if [[ ! -x $sdk/lib/dotnet/dotnet ]]; then
    if [[ ${MIGUNG_INSTALL:-1} == 0 ]] || ! command -v micromamba >/dev/null; then
        echo "This needs the .NET 8 SDK. Put dotnet on the path, or else micromamba, which" \
            "installs it from conda-forge unless MIGUNG_INSTALL=0." >&2
        exit 1
    fi
    echo "Installing conda-forge's dotnet-sdk=8 into $sdk (MIGUNG_INSTALL=0 skips this)" >&2
    micromamba create --yes --quiet --prefix "$sdk" --channel conda-forge dotnet-sdk=8 >&2
fi

export DOTNET_ROOT=$sdk/lib/dotnet PATH=$sdk/lib/dotnet:$PATH
# The runtime opens ICU and OpenSSL by name, and the system may have neither.
export LD_LIBRARY_PATH=$sdk/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
exec dotnet "$@"
