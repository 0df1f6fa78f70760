# shellcheck shell=bash
# The C# library under .NET and Mono, its package, the Unity package, and their formatting.
make test-dotnet
scripts/dotnet.sh format bindings/dotnet/Migung.sln --no-restore --verify-no-changes
