# shellcheck shell=bash
# The C# library under .NET and Mono, its package, the Unity package, and their formatting.
make test-dotnet
for project in bindings/dotnet/{Migung,tests/Migung.Tests} bindings/unity/tests; do
    Configuration=Release scripts/dotnet.sh format "$project" --no-restore --verify-no-changes
done
