#!/usr/bin/env bash
# Copies the manual into a package, and makes one of its pages the package's README, less its last
# section, "Building the package". Links into migung's sources become plain text.
#
#   scripts/ship-manual.sh PACKAGE FOLDER_IN_IT PAGE
set -euo pipefail
package=$1 folder=$2 page=$3

cp -R "$(dirname "$0")/../docs" "$package/$folder"
sed -i -zE 's/\[([^][]*)\]\(\.\.\/[^)]*\)/\1/g' "$package/$folder"/*.md
sed -E "s/\]\(([^#):]+[#)])/]($folder\/\1/g" "$package/$folder/$page" |
    sed '/^## Building the package/,$d' >"$package/README.md"
