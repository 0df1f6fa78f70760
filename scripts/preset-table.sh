#!/usr/bin/env bash
# Prints the core's table of presets, made from recipes/*.yaml. A file's first line, a comment, is
# the preset's help.
#
#   scripts/preset-table.sh [path/to/migung] >src/recipe/presets/preset_table.c
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
migung=${1:-$root/build/migung}

print_pairs() {
    echo "static const char *const $(basename "$1" .yaml)_preset_pairs[] = {"
    "$migung" code "$1" | tr '&' '\n' | sed 's/.*/    "&",/'
    printf '    NULL,\n};\n\n'
}

print_entry() {
    local name help
    name=$(basename "$1" .yaml)
    help=$(sed -n '1{s/^# *//; s/\r$//; s/["\\]/\\&/g; p;}' "$1")
    echo "    {{\"$name\", \"$help\"}, ${name}_preset_pairs},"
}

cat <<'END'
/* Made from recipes/ by: scripts/preset-table.sh >src/recipe/presets/preset_table.c */
#include "recipe/presets/presets.h"

/* clang-format off */
END
for file in "$root"/recipes/*.yaml; do
    print_pairs "$file"
done
echo 'static const mg_preset preset_table[] = {'
for file in "$root"/recipes/*.yaml; do
    print_entry "$file"
done
cat <<'END'
};
/* clang-format on */

const mg_preset *mg_preset_at(int32_t index) {
    int32_t count = (int32_t)(sizeof preset_table / sizeof *preset_table);
    return index >= 0 && index < count ? &preset_table[index] : NULL;
}
END
